//! The searches on the command line.

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::tempdir;

fn sakusen(folder: &Path, command: &str, input: &str) -> Output {
    let mut sakusen = cargo_bin_cmd!("sakusen");
    sakusen.current_dir(folder).args(command.split(' ')).args(["--lang", "en"]);
    sakusen.write_stdin(input).output().unwrap()
}

#[track_caller]
fn printed(folder: &Path, command: &str, input: &str) -> String {
    let ran = sakusen(folder, command, input);
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn a_search_gives_the_same_bytes_on_any_threads_when_killed_and_by_its_recorded_command() {
    const SEARCH: &str = "tree-search presets/01 presets/03 --matches 40000 --seeds 20";
    let folder = tempdir().unwrap();
    let folder = folder.path();
    printed(folder, &format!("{SEARCH} --threads 3 -o whole.json"), "");

    // A first step is handed in, so that there is work to lose however early the kill comes.
    let command = format!("{SEARCH} --threads 1 -o killed.json");
    let jobs = printed(folder, &format!("{command} --list-jobs"), "");
    printed(folder, &format!("{command} --merge -"), &printed(folder, "run-job", &jobs));
    let first = read(folder, "killed.json.checkpoint");
    let mut child = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    child.current_dir(folder).args(command.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = child.spawn().unwrap();
    while fs::read_to_string(folder.join("killed.json.checkpoint")).is_ok_and(|now| now == first)
        && child.try_wait().unwrap().is_none()
    {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    printed(folder, &command, "");
    assert_eq!(read(folder, "killed.json"), read(folder, "whole.json"));
    assert!(!folder.join("killed.json.checkpoint").exists());

    let file: serde_json::Value = serde_json::from_str(&read(folder, "whole.json")).unwrap();
    let (_, recorded) = file["notes"]["en"].as_str().unwrap().split_once(": sakusen ").unwrap();
    printed(folder, recorded, "");
    assert_eq!(read(folder, "tree.json"), read(folder, "whole.json"));
}

#[test]
fn a_design_search_through_files_of_jobs_equals_a_local_one() {
    const SEARCH: &str = "design-search presets/01 --matches 31000 --seeds 20 --designs 2,7,9";
    let folder = tempdir().unwrap();
    let folder = folder.path();
    printed(folder, &format!("{SEARCH} -o local"), "");
    for left in [3, 2, 1] {
        let jobs = printed(folder, &format!("{SEARCH} -o far --list-jobs"), "");
        assert_eq!(jobs.lines().count(), left);
        let done = printed(folder, "run-job", jobs.lines().last().unwrap());
        printed(folder, &format!("{SEARCH} -o far --merge -"), &done);
    }
    for name in ["02.json", "07.json", "09.json", "report/ranking.json"] {
        assert_eq!(read(&folder.join("far"), name), read(&folder.join("local"), name));
    }
}

#[test]
fn another_searchs_checkpoint_is_kept_until_restart_is_asked_for() {
    let folder = tempdir().unwrap();
    let search = |more: &str| {
        sakusen(folder.path(), &format!("tree-search presets/01 --seeds 5 -o t.json {more}"), "")
    };
    search("--matches 100 --list-jobs");
    let (saved, refused) = (read(folder.path(), "t.json.checkpoint"), search("--matches 200"));
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("--restart"));
    assert_eq!(read(folder.path(), "t.json.checkpoint"), saved);
    assert!(search("--matches 200 --restart").status.success());
}

#[test]
fn tuning_lists_its_changes_and_never_writes_over_its_subject() {
    let folder = tempdir().unwrap();
    let mine = r#"{"format": "sakusen-strategy", "game": "robocon", "blocks": [
        {"do": "declare"}, {"do": "place", "to": 1}, {"do": "refill_sakura"}]}"#;
    fs::write(folder.path().join("mine.json"), mine).unwrap();
    fs::write(folder.path().join("foe.json"), mine.replace("\"to\": 1", "\"to\": 2")).unwrap();
    let tune = "tune mine.json foe.json --matches 3000 --seeds 50 -o";
    assert!(printed(folder.path(), &format!("{tune} tuned.json"), "").contains("blocks[1].to"));
    assert_eq!(sakusen(folder.path(), &format!("{tune} ./mine.json"), "").status.code(), Some(1));
    assert_eq!(read(folder.path(), "mine.json"), mine);
}

#[test]
fn a_coevolution_leaves_a_folder_of_strategies() {
    let folder = tempdir().unwrap();
    let shown =
        printed(folder.path(), "tree-coevolve --matches 3000 --generations 2 --seeds 20 -o co", "");
    assert!(shown.contains("Champion 1") && shown.contains("A fresh search"), "{shown}");
    printed(folder.path(), "explore co/report/exploiter.json co --seeds 2", "");
}
