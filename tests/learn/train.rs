//! `sakusen train`, run as a user runs it.

use sakusen::tools::work::Resumable;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use sakusen::language::models::Learner;
use sakusen::tools::learn::Training;

use crate::learn::trained;

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    command.current_dir(folder).args(["train", "--lang", "en"]).args(arguments.split(' '));
    command
}

/// The exit code, and what was said on standard error.
fn train(folder: &Path, arguments: &str) -> (i32, String) {
    let output = command(folder, arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_writes_the_librarys_model_on_any_number_of_threads_and_leaves_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let model = trained("connect-four", Learner::Lines, 3, 1000).model();
    for (threads, file, expected) in [(1, "a.csv", model.write()), (3, "b.model", model.packed())] {
        let arguments = format!(
            "Connect-Four --learner LINES --games １,０００ --seed 3 --threads {threads} -o {file}"
        );
        assert_eq!(train(folder.path(), &arguments), (0, String::new()));
        assert!(fs::read(folder.path().join(file)).unwrap() == expected);
    }
    // With the record of outputs.
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2 + 1);
}

#[test]
fn a_killed_training_resumes_to_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let endless = "connect-four --learner lines --games 1000000000 -o m.csv";
    let mut running = command(folder.path(), endless).stderr(Stdio::null()).spawn().unwrap();
    let saved = || fs::read(folder.path().join("m.csv.checkpoint")).ok();
    let games = || saved().map_or(0, |bytes| Training::resume(&bytes).unwrap().games());
    while games() == 0 {
        assert!(running.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    running.kill().unwrap();
    running.wait().unwrap();

    let (before, all) = (games(), games() + 100);
    let (code, said) =
        train(folder.path(), &format!("connect-four --learner lines --games {all} -o m.csv"));
    assert_eq!(
        (code, said),
        (0, format!("resuming from m.csv.checkpoint, after {before} games\n"))
    );
    let expected = trained("connect-four", Learner::Lines, 0, all).model().write();
    assert!(fs::read(folder.path().join("m.csv")).unwrap() == expected);
}

#[test]
fn a_checkpoint_beside_the_output_does_not_stand_in_for_options_that_are_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut interrupted = trained("connect-four", Learner::Lines, 5, 64);
    interrupted.extend_to(128);
    fs::write(folder.path().join("m.model.checkpoint"), interrupted.checkpoint()).unwrap();
    let its = "connect-four --learner lines --games 128 --seed 5";
    for option in [" --learner lines", " --games 128", " --seed 5"] {
        let (code, said) = train(folder.path(), &format!("{} -o m.model", its.replace(option, "")));
        assert!(code == 1 && said.contains(its), "{said}");
    }
    let (code, said) = train(folder.path(), &format!("{its} -o m.model"));
    assert!(code == 0 && said.contains("after 64 games"), "{said}");
}

#[test]
fn a_checkpoint_of_other_work_and_a_file_that_is_none_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let kept = "connect-four --learner lines --games 64 --checkpoint kept -o m.csv";
    assert_eq!(train(folder.path(), kept).0, 0);
    let before = fs::read(folder.path().join("kept")).unwrap();
    for other in
        [kept.replace("lines", "policy"), kept.replace("64", "32"), format!("{kept} --seed 1")]
    {
        let (code, said) = train(folder.path(), &other);
        assert!(
            code == 1 && said.contains("another training") && said.contains("--restart"),
            "{said}"
        );
    }
    assert!(fs::read(folder.path().join("kept")).unwrap() == before);

    fs::write(folder.path().join("notes"), "mine").unwrap();
    let (code, said) =
        train(folder.path(), &format!("{} --restart", kept.replace("kept", "notes")));
    assert!(code == 1 && said.contains("not a training checkpoint"), "{said}");
    assert_eq!(fs::read_to_string(folder.path().join("notes")).unwrap(), "mine");
}

#[test]
fn what_cannot_be_trained_or_saved_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("robocon -o m", 1, "no learner plays robocon"),
        ("connect-for -o m", 1, "connect-four"),
        ("connect-four --learner tuple -o m", 2, "n-tuple"),
        ("connect-four --games -5 -o m", 2, "-5"),
        ("connect-four -o m.csv", 1, "cannot be CSV"),
        ("connect-four -o .", 1, "a folder"),
    ];
    for (arguments, expected, words) in cases {
        let (code, said) = train(folder.path(), arguments);
        assert!(code == expected && said.contains(words), "{arguments}: {said}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
