//! Each run is a new process, which has no model but those that it finds.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{FOUR, LINES, POLICY, file, hash, strategy};

/// A folder with `mine.json`, which needs the line evaluator in `elsewhere/線.csv`.
struct Folder(TempDir);

fn blocks() -> Value {
    json!([{ "do": "win" }, { "do": "alpha_beta", "depth": 2, "evaluator": LINES.id() }])
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.put("mine.json", file(FOUR, blocks()).to_string());
        folder.put("elsewhere/線.csv", LINES.write());
        folder
    }

    fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Standard output if it exits with 0, and standard error if with 1.
    fn run(&self, line: &str, input: &str) -> Result<String, String> {
        let mut command = cargo_bin_cmd!("sakusen");
        command.current_dir(self.0.path()).args(line.split(' ')).args(["--lang", "en"]);
        let output = command.write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        match output.status.code() {
            Some(0) => Ok(out + &err),
            Some(1) => Err(err),
            other => panic!("{line}: {other:?}: {err}"),
        }
    }

    fn hash(&self, red: &str) -> String {
        let out = self.run(&format!("duel-json {red} connect-four/random --json"), "").unwrap();
        serde_json::from_str::<Value>(&out).unwrap()["hash"].as_str().unwrap().to_owned()
    }
}

#[test]
fn every_command_names_the_block_whose_model_is_missing() {
    let folder = Folder::new();
    for line in [
        "check mine.json",
        "duel-json connect-four/01 mine.json",
        "gif mine.json connect-four/01 -o a.gif",
        "explore connect-four/01 connect-four/02 mine.json",
        "league-json connect-four/01 mine.json",
        "compare connect-four/01 mine.json",
        "evaluate-player mine.json",
        "engine connect-four mine.json",
        "tournament connect-four/01 mine.json",
        "tree-search mine.json -o a.json",
        "tune mine.json -o a.json",
        "export mine.json -o a.json",
    ] {
        let said = folder.run(line, "").expect_err(line);
        let wanted = format!("mine.json: blocks[1].evaluator: the model {} is missing", LINES.id());
        assert!(said.contains(&wanted) && said.contains("--model FILE"), "{line}: {said}");
    }
    let shown = folder.run("show mine.json --tree", "").unwrap();
    assert!(shown.contains(&format!("scoring model {}", LINES.id())) && shown.contains("warning:"));
}

#[test]
fn a_model_is_found_by_flag_in_an_export_and_beside_the_strategy() {
    let (folder, wanted) = (Folder::new(), hash(&strategy(FOUR, blocks())));
    assert_eq!(folder.hash("mine.json --model elsewhere/線.csv"), wanted);
    folder.run("export mine.json --model elsewhere/線.csv -o alone/sent.json", "").unwrap();
    assert_eq!(folder.hash("alone/sent.json"), wanted);
    assert!(folder.run("show alone/sent.json", "").unwrap().contains("scoring “線”"));

    folder.put("a.model", POLICY.packed());
    folder.put("b.model", &LINES.packed()[..100]);
    folder.put("games.csv", "red,blue,result\n");
    let said = folder.run("check mine.json", "").unwrap_err();
    assert!(
        said.contains("blocks[1].evaluator") && said.contains("b.model cannot be read"),
        "{said}"
    );
    folder.put("renamed.bin", LINES.packed());
    assert_eq!(folder.hash("mine.json"), wanted);
}

#[test]
fn a_models_file_stands_for_its_player() {
    let folder = Folder::new();
    folder.put("p.model", POLICY.packed());
    assert_eq!(folder.hash("elsewhere/線.csv"), hash(&LINES.player()));
    assert_eq!(folder.hash("p.model"), hash(&POLICY.player()));
    assert_eq!(folder.run("check p.model", "").unwrap(), "p.model: ok\n");
    assert!(folder.run("show p.model", "").unwrap().contains(&format!("Id: {}", POLICY.id())));

    // Three in a row, which the engine must finish.
    let talk = "ugi\nposition startpos moves a g b g c f\ngo movetime 200\n";
    assert!(
        folder.run("engine connect-four elsewhere/線.csv", talk).unwrap().contains("bestmove d")
    );
    let linked = folder.run("duel-json p.model connect-four/01 --link", "").unwrap();
    assert!(linked.contains("a link cannot carry"), "{linked}");

    for (name, contents) in [
        ("cut.model", &POLICY.packed()[..100]),
        ("cut.csv", &LINES.write()[..5000]),
        ("empty.model", &[]),
    ] {
        folder.put(name, contents);
        for line in [format!("check {name}"), format!("check mine.json --model {name}")] {
            assert!(folder.run(&line, "").unwrap_err().starts_with(&format!("error: {name}: ")));
        }
    }
}

#[test]
fn a_job_needs_the_flag_and_a_tuned_strategy_takes_its_model_along() {
    let (folder, flag) = (Folder::new(), "--model elsewhere/線.csv");
    let tune =
        format!("tune mine.json connect-four/01 --matches 40 --seeds 4 -o out/tuned.json {flag}");
    let jobs = folder.run(&format!("{tune} --list-jobs"), "").unwrap();
    let job = jobs.lines().next().unwrap();
    assert!(folder.run("run-job", job).unwrap_err().contains("blocks[1].evaluator"));
    assert!(folder.run(&format!("run-job {flag}"), job).unwrap().contains("sakusen-job-result"));
    folder.run(&tune, "").unwrap();
    assert_eq!(folder.hash("out/tuned.json"), hash(&strategy(FOUR, blocks())));
}
