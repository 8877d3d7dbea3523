//! Being killed, and sharing a database.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use sakusen::tools::ratings::Players;
use tempfile::tempdir;

use crate::tournament::{command, eventually, printed, read, refusal, start};

const KEPT: &str = "-o out --players players.csv";
const JOURNAL: &str = "out/tournament.jsonl";
const SHORT: &str = "--demo unequal --format cup --rounds 2 -o out --players players.csv";

fn files(folder: &Path) -> [String; 3] {
    ["out/games.csv", "out/summary.csv", "players.csv"].map(|name| read(folder, name))
}

fn length(folder: &Path) -> u64 {
    fs::metadata(folder.join(JOURNAL)).map_or(0, |it| it.len())
}

#[test]
fn a_tournament_that_is_killed_again_and_again_ends_as_one_that_never_was() {
    for format in ["round-robin --rounds 500", "close --rounds 2000", "cup --rounds 600"] {
        let (calm, killed) = (tempdir().unwrap(), tempdir().unwrap());
        let (calm, killed) = (calm.path(), killed.path());
        let line = format!("--demo unequal --format {format} {KEPT}");
        let expected = printed(calm, &line, &[]);
        // Holding the database keeps a run from finishing, however slowly this thread watches it.
        let lock = File::create(killed.join("players.csv.lock")).unwrap();
        lock.lock().unwrap();
        for tenths in 0..10 {
            let mut run = start(killed, &line, &[]);
            eventually(|| length(killed) >= length(calm) * tenths / 10);
            run.kill().unwrap();
            assert!(!run.wait().unwrap().success());
        }
        lock.unlock().unwrap();
        let mut run = start(killed, &line, &[]);
        eventually(|| killed.join("players.csv").exists());
        run.kill().unwrap();
        run.wait().unwrap();
        assert_eq!(printed(killed, &line, &[]), expected);
        assert_eq!(files(killed), files(calm));
    }
}

#[test]
fn a_journal_that_is_cut_off_anywhere_resumes() {
    let whole = tempdir().unwrap();
    printed(whole.path(), SHORT, &[]);
    let journal = fs::read(whole.path().join(JOURNAL)).unwrap();
    for cut in (0..journal.len()).step_by(journal.len() / 20).chain([journal.len() - 1]) {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("out")).unwrap();
        fs::write(folder.path().join(JOURNAL), &journal[..cut]).unwrap();
        for _ in 0..2 {
            printed(folder.path(), SHORT, &[]);
            assert_eq!(files(folder.path()), files(whole.path()), "at {cut}");
        }
    }
}

#[test]
fn a_kill_just_before_the_database_is_replaced_loses_nothing() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    printed(folder, SHORT, &[]);
    let expected = files(folder);
    fs::remove_file(folder.join("players.csv")).unwrap();
    for _ in 0..2 {
        printed(folder, SHORT, &[]);
        assert_eq!(files(folder), expected);
    }
}

#[test]
fn a_journal_that_names_a_draft_was_stored_exactly_if_that_is_gone() {
    for is_gone in [true, false] {
        let folder = tempdir().unwrap();
        let folder = folder.path();
        printed(folder, SHORT, &[]);
        let draft = r#"{"storing":{"draft":"players.draft","#;
        fs::write(folder.join(JOURNAL), read(folder, JOURNAL).replace(r#"{"storing":{"#, draft))
            .unwrap();
        fs::remove_file(folder.join("out/.sakusen-outputs")).unwrap();
        fs::rename(
            folder.join("players.csv"),
            folder.join(if is_gone { "other" } else { "players.draft" }),
        )
        .unwrap();
        printed(folder, SHORT, &[]);
        assert_eq!(folder.join("players.csv").exists(), !is_gone);
    }
}

#[test]
fn a_database_that_cannot_be_replaced_is_refused_at_first_and_loses_no_result_later() {
    let folder = tempdir().unwrap();
    let (folder, line) =
        (folder.path(), "--strength A=1000000000 --strength B=0 --rounds 1 --players players.csv");
    let (path, before) = (folder.join("players.csv"), "name,rating\nA,2000\n");
    fs::write(&path, before).unwrap();
    let lock = File::create(folder.join("players.csv.lock")).unwrap();
    lock.lock().unwrap();
    let mut run = command(folder, line, &[]);
    let mut run = run.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(run.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    lock.unlock().unwrap();

    let output = run.wait_with_output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stdout).contains("2031"));
    assert!(read(folder, "players-2.csv").contains("A,2031"));
    assert!(refusal(folder, line, &[]).contains("read-only"));
    assert_eq!(read(folder, "players.csv"), before);
}

#[test]
fn games_that_are_in_the_database_stay_counted_once_after_others_have_moved_it() {
    let folder = tempdir().unwrap();
    let first = printed(folder.path(), SHORT, &[]);
    printed(folder.path(), "--demo unequal --seed 5 --players players.csv", &[]);
    let before = files(folder.path());
    assert_eq!(printed(folder.path(), SHORT, &[]), first);
    assert_eq!(files(folder.path()), before);
}

#[test]
fn runs_at_the_same_time_all_reach_the_database() {
    let folder = tempdir().unwrap();
    let lock = File::create(folder.path().join("players.csv.lock")).unwrap();
    lock.lock().unwrap();
    let line = |n| {
        format!(
            "--strength Host=1000000000 --strength Guest{n}=0 --rounds 1 -o out{n} --players players.csv"
        )
    };
    let begin = |n| {
        let mut run = command(folder.path(), &line(n), &[]);
        let mut run = run.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut remark = String::new();
        BufReader::new(run.stderr.as_mut().unwrap()).read_line(&mut remark).unwrap();
        // By then it has read the database as empty, and played.
        assert!(remark.contains("waiting"), "{remark}");
        run
    };
    let runs: Vec<_> = (0..6).map(begin).collect();
    assert!(refusal(folder.path(), &line(0), &[]).contains("another run is playing"));
    // On Windows a lock would keep a replay from reading it.
    File::open(folder.path().join("out0/tournament.jsonl")).unwrap().try_lock().unwrap();
    lock.unlock().unwrap();
    runs.into_iter().for_each(|mut run| assert!(run.wait().unwrap().success()));

    let players = Players::read(read(folder.path(), "players.csv").as_bytes()).unwrap();
    let expected = (0..6).fold(2000.0, |host: f64, _| {
        let win = |gap: f64| (32.0 / (1.0 + libm::pow(10.0, gap / 400.0))).round();
        let first = win(host - 2000.0);
        host + first + win(host - 2000.0 + 2.0 * first)
    });
    assert_eq!(players.find("Host").unwrap().rating, expected);
    assert_eq!(players.all().iter().map(|it| it.rating).sum::<f64>(), 7.0 * 2000.0);
}

#[test]
fn a_folder_with_anything_else_in_its_files_is_left_alone() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    printed(folder, SHORT, &[]);
    let journal = read(folder, JOURNAL);
    assert!(refusal(folder, SHORT, &["--seed", "1"]).contains("other entrants, options"));
    assert_eq!(read(folder, JOURNAL), journal);

    for name in ["out/summary.csv", JOURNAL] {
        let own = read(folder, name);
        fs::write(folder.join(name), "typed by the club").unwrap();
        assert!(refusal(folder, SHORT, &[]).contains("--force"), "{name}");
        assert_eq!(read(folder, name), "typed by the club");
        printed(folder, SHORT, &["--force"]);
        assert!(name == JOURNAL || read(folder, name) == own);
    }

    fs::write(folder.join(JOURNAL), journal.replacen("\"number\":3,", "?", 1)).unwrap();
    assert!(refusal(folder, SHORT, &[]).contains("line 5 is damaged"));

    fs::write(folder.join("games.csv"), "typed by the club").unwrap();
    assert!(refusal(folder, "--demo equal -o .", &[]).contains("--force"));
    assert!(!folder.join("tournament.jsonl").exists());
    assert!(
        refusal(folder, "--demo equal -o new --players new/summary.csv", &[])
            .contains("two things")
    );
}
