//! Files as earlier versions wrote them still open, and still mean what they meant.
//!
//! Nothing writes to `samples/`. `docs/formats.md` says what to do when a test here fails, and the
//! app's own formats are opened by `www/src/testing/frozen.test.ts`.

mod documents;
mod learning;
mod results;

use std::fs;
use std::path::Path;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

/// A folder with a copy of every sample, in which commands run.
struct Samples(TempDir);

impl Samples {
    fn new() -> Self {
        let samples = Self(tempfile::tempdir().unwrap());
        for sample in
            fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/samples")).unwrap()
        {
            let sample = sample.unwrap();
            fs::copy(sample.path(), samples.0.path().join(sample.file_name())).unwrap();
        }
        samples
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new("."))).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn run(&self, command: &str) -> Output {
        let mut sakusen = cargo_bin_cmd!("sakusen");
        sakusen.current_dir(&self.0).args(["--lang", "en", "--json"]).args(command.split(' '));
        sakusen.output().unwrap()
    }

    /// What a command that succeeds prints, and what it says on the way.
    #[track_caller]
    fn json_and_remarks(&self, command: &str) -> (Value, String) {
        let output = self.run(command);
        let remarks = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.success(), "{command}: {remarks}");
        (serde_json::from_slice(&output.stdout).unwrap(), remarks)
    }

    #[track_caller]
    fn json(&self, command: &str) -> Value {
        self.json_and_remarks(command).0
    }

    /// All that a command that fails says.
    #[track_caller]
    fn refusal(&self, command: &str) -> String {
        let output = self.run(command);
        assert_eq!(output.status.code(), Some(1), "{command}");
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
    }
}

/// The value of `key` in each of a list's objects that has it.
fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().filter_map(|it| it.get(key).cloned()).collect()
}

#[test]
fn every_sample_is_listed_with_its_format() {
    let page = include_str!("../../docs/formats.md");
    for sample in fs::read_dir(Samples::new().0.path()).unwrap() {
        let name = sample.unwrap().file_name().into_string().unwrap();
        assert!(page.contains(&format!("`{name}`")), "docs/formats.md lacks {name}");
    }
}

#[test]
fn a_later_version_of_any_format_is_refused_as_such_and_left_as_it_is() {
    let samples = Samples::new();
    let cases = [
        ("strategy-1.json", "new.json", "check new.json", "newer Sakusen"),
        ("robot-1.json", "new.json", "check new.json", "newer Sakusen"),
        ("rules-1.json", "new.json", "check new.json", "newer Sakusen"),
        ("bundle-1.json", "new.json", "check new.json", "newer Sakusen"),
        ("model-1-rows.csv", "new.csv", "check new.csv", "newer Sakusen"),
        ("rivals-1.json", "new.json", "check new.json", "newer Sakusen"),
        ("search-1.checkpoint", "tree.json.checkpoint", results::SEARCH, "another version"),
        ("tournament-1.jsonl", "saved/tournament.jsonl", results::TOURNAMENT, "newer Sakusen"),
    ];
    for (sample, name, command, words) in cases {
        let text = samples.text(sample);
        let marks = ["\"version\": 1", "\"version\":1", "sakusen-model 1"];
        let mark = marks.iter().find(|&mark| text.contains(mark)).unwrap();
        let later = text.replacen(mark, &mark.replace('1', "2"), 1);
        samples.write(name, &later);
        let refusal = samples.refusal(command);
        assert!(refusal.contains(words), "{sample}: {refusal}");
        assert_eq!(samples.text(name), later);
    }

    let mut packed = samples.read("model-1-lines.model");
    packed["sakusen-model\n\0".len()] = 2;
    samples.write("new.model", packed);
    assert!(samples.refusal("check new.model").contains("newer Sakusen"));
}
