//! The searches on the command line.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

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

fn start(folder: &Path, command: &str) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    child.current_dir(folder).args(command.split(' '));
    child.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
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

    let command = format!("{SEARCH} --threads 1 -o killed.json");
    printed(folder, &format!("{command} --list-jobs"), "");
    let unbegun = read(folder, "killed.json.checkpoint");
    let mut child = start(folder, &command);
    while read(folder, "killed.json.checkpoint") == unbegun {
        assert!(child.try_wait().unwrap().is_none(), "it ended without saving its progress");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let said = String::from_utf8(sakusen(folder, &command, "").stderr).unwrap();
    let kept = said.strip_prefix("resuming from killed.json.checkpoint, after ").expect(&said);
    let kept: u64 = kept.split(' ').next().unwrap().parse().unwrap();
    assert!((1..30_000).contains(&kept), "it was not killed in the middle: {said}");
    assert_eq!(read(folder, "killed.json"), read(folder, "whole.json"));
    assert!(!folder.join("killed.json.checkpoint").exists());

    let file: serde_json::Value = serde_json::from_str(&read(folder, "whole.json")).unwrap();
    let (_, recorded) = file["notes"]["en"].as_str().unwrap().split_once(": sakusen ").unwrap();
    printed(folder, recorded, "");
    assert_eq!(read(folder, "tree.json"), read(folder, "whole.json"));
}

#[test]
fn a_design_search_through_files_of_jobs_equals_a_local_one() {
    const SEARCH: &str = "design-search --matches 6200 --seeds 2 --designs 2,7";
    let folder = tempdir().unwrap();
    let folder = folder.path();
    printed(folder, &format!("{SEARCH} -o local"), "");
    while !folder.join("far/02.json").exists() {
        let jobs = printed(folder, &format!("{SEARCH} -o far --list-jobs"), "");
        let backwards: Vec<_> = jobs.lines().rev().collect();
        let done = printed(folder, "run-job", &backwards.join("\n"));
        printed(folder, &format!("{SEARCH} -o far --merge -"), &done);
    }
    for name in ["02.json", "07.json", "held/07.json", "report/ranking.json", "report/ranking.csv"]
    {
        assert_eq!(read(&folder.join("far"), name), read(&folder.join("local"), name));
    }
}

#[test]
fn advice_is_the_same_on_any_threads_and_its_folder_holds_each_plan() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let sketch =
        r#"{"format": "sakusen-rivals", "others": 9, "teams": [{"name": "A", "pace": "fast"}]}"#;
    fs::write(folder.join("scouted.json"), sketch).unwrap();
    fs::write(folder.join("ours.json"), r#"{"format": "sakusen-robot", "speed": 0.6}"#).unwrap();
    let advise = "advise ours.json scouted.json --option rookie --matches 2000 --seeds 1 --removed-sakura held";
    let words = printed(folder, &format!("{advise} --threads 1 -o one"), "");
    let json = printed(folder, &format!("{advise} --threads 3 -o three --json"), "");
    assert_eq!(read(folder, "one/report/advice.json"), read(folder, "three/report/advice.json"));
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert!(words.starts_with(json["verdict"].as_str().unwrap()), "{words}");
    assert_eq!([&json["robots"][0]["name"], &json["robots"][1]["name"]], ["ours", "Rookie"]);
    let saved: serde_json::Value = serde_json::from_str(&read(folder, "one/02-held.json")).unwrap();
    assert_eq!(saved["blocks"], json["robots"][1]["readings"]["held"]["strategy"]["blocks"]);
    let remarks = String::from_utf8(sakusen(folder, advise, "").stderr).unwrap();
    assert!(remarks.contains("\"Rookie\" changes: ") && remarks.contains(" 6 → 3"), "{remarks}");
    // Its one team weighs 1 beside the others' 9.
    let shown = printed(folder, "show scouted.json", "");
    assert!(shown.contains("10.0%") && shown.contains("90.0%"), "{shown}");
}

#[test]
fn bad_robots_options_and_sketches_are_all_named_before_any_work() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("r.json"), r#"{"format": "sakusen-rivals", "teams": [{"pace": 7}]}"#)
        .unwrap();
    fs::write(folder.join("o.json"), r#"{"format": "sakusen-robot", "capacity": 9}"#).unwrap();
    let ran = sakusen(folder, "advise rooky r.json --option o.json -o out", "");
    let said = String::from_utf8_lossy(&ran.stderr);
    for part in ["rooky", "o.json: capacity", "r.json: teams[0].pace", "r.json:1:"] {
        assert!(said.contains(part), "{part}: {said}");
    }
    assert!(ran.status.code() == Some(1) && !folder.join("out").exists());
}

#[test]
fn an_appraisal_gives_the_rate_that_explore_gives_against_the_unseen_rivals() {
    let folder = tempdir().unwrap();
    let json = |command: &str| -> serde_json::Value {
        let command = format!("{command} --red-robot rookie --seeds 2 --json");
        serde_json::from_str(&printed(folder.path(), &command, "")).unwrap()
    };
    let few = r#"{"format": "sakusen-rivals", "others": 0, "teams": [{"plans": {"dropped": [], "held": [{"do": "set_die"}]}}]}"#;
    fs::write(folder.path().join("few.json"), few).unwrap();
    let appraised = &json("appraise presets/02 few.json")["rivals"]["held"];
    assert_eq!(
        appraised["rate"],
        json("explore presets/02 few.json --removed-sakura held")["mean"]
    );
    // The standard robot outruns a rookie as soon as it tries.
    assert!(appraised["rate"] == 1.0 && appraised["if_known"] == 0.0, "{appraised}");
}

#[test]
fn each_rival_has_a_name_by_which_its_match_is_replayed() {
    let folder = tempdir().unwrap();
    let json = |command: &str| -> serde_json::Value {
        serde_json::from_str(&printed(
            folder.path(),
            &format!("{command} --removed-sakura held --json"),
            "",
        ))
        .unwrap()
    };
    let explored = json("explore presets/02 rivals/unseen --seeds 1");
    let rows = explored["opponents"].as_array().unwrap();
    for wins in [0, 1] {
        let row = rows.iter().find(|row| row["wins"] == wins && row["draws"] == 0).unwrap();
        let duel = json(&format!("duel-json presets/02 {}", row["file"].as_str().unwrap()));
        assert_eq!(duel["winner"], ["blue", "red"][wins]);
    }
    assert_eq!((rows.len(), &rows[1]["file"]), (240, &"rivals/004-held".into()));
}

const DESIGNS: &str = "design-search presets/01 --matches 620 --seeds 2 --designs 1,2,3 --removed-sakura dropped -o d";

#[test]
fn merges_at_the_same_time_lose_no_result() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let jobs = || printed(folder, &format!("{DESIGNS} --list-jobs"), "");
    let results = printed(folder, "run-job", &jobs());
    let mut merges = [(); 4].map(|()| start(folder, &format!("{DESIGNS} --merge -")));
    for (merge, result) in merges.iter_mut().zip(results.lines()) {
        // More than a pipe holds, so that each is under way before any can end.
        writeln!(merge.stdin.as_mut().unwrap(), "{}\n{result}", " ".repeat(1 << 20)).unwrap();
    }
    merges.iter_mut().for_each(|merge| drop(merge.stdin.take()));
    assert!(merges.iter_mut().all(|merge| merge.wait().unwrap().success()));
    assert_eq!(jobs().lines().count(), results.lines().count() - 4);
}

#[test]
fn jobs_and_results_are_read_as_powershell_saves_them() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let redirect = |command: &str, name| {
        let text = printed(folder, command, "");
        assert!(text.is_ascii(), "it would be read in the console's code page");
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(folder.join(name), bytes).unwrap();
    };
    redirect(&format!("{DESIGNS} --list-jobs"), "jobs");
    redirect("run-job jobs", "results");
    printed(folder, &format!("{DESIGNS} --merge results"), "");
    let next = printed(folder, &format!("{DESIGNS} --list-jobs"), "");
    assert!(next.lines().all(|job| job.contains(r#""step":1,"#)), "{next}");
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
