//! What a command may replace, and what becomes of a result that has no place.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::cli::{Ran, sakusen_in, strategy};

const SEARCH: &str = "--matches 100 --seeds 2";

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[track_caller]
    fn runs(&self, line: &str) -> Ran {
        let ran = sakusen_in(self.0.path(), &line.split(' ').collect::<Vec<_>>());
        assert_eq!(ran.code, 0, "{line}: {}", ran.err);
        ran
    }

    #[track_caller]
    fn refuses(&self, line: &str, words: &str) {
        let ran = sakusen_in(self.0.path(), &line.split(' ').collect::<Vec<_>>());
        assert!(ran.code == 1 && ran.err.contains(words), "{line}: {} {}", ran.code, ran.err);
    }
}

#[test]
fn no_command_replaces_a_file_that_it_did_not_write() {
    // Each would work for hours, so the refusal comes first.
    const LONG: &str = "--matches 9000000000";
    for (line, name) in [
        ("gif presets/01 presets/02 -o mine.json".to_owned(), "mine.json"),
        ("export presets/01 -o mine.json".to_owned(), "mine.json"),
        ("train connect-four --learner lines --games 9000000000 -o p.csv".to_owned(), "p.csv"),
        ("train connect-four --restart -o m.model".to_owned(), "m.model.checkpoint"),
        (format!("tree-search presets/01 {LONG} -o mine.json"), "mine.json"),
        (format!("tree-search presets/01 {LONG} --restart -o t"), "t.checkpoint"),
        ("tree-search presets/01 -o t --list-jobs=jobs".to_owned(), "jobs"),
        (format!("tune presets/02 presets/01 {LONG} -o mine.json"), "mine.json"),
        (format!("tree-coevolve {LONG} -o club"), "club/08.json"),
        (format!("tree-coevolve {LONG} -o club"), "club/report/mix.json"),
        (format!("design-search presets/01 {LONG} -o club"), "club/62.json"),
        ("explore presets/01 --seeds 1000000000 -o p.csv".to_owned(), "p.csv"),
        ("run-job -o results".to_owned(), "results"),
    ] {
        let folder = Folder::new();
        folder.write(name, "mine");
        folder.refuses(&line, "--force");
        assert_eq!((folder.read(name).as_str(), folder.names(".").len()), ("mine", 1), "{line}");
    }
}

#[test]
fn a_command_replaces_its_own_output_until_that_is_edited_copied_or_protected() {
    let (folder, export) = (Folder::new(), "export presets/02 -o out/a.json");
    folder.runs("export presets/01 -o out/a.json");
    let first = folder.read("out/a.json");
    fs::rename(folder.path("out"), folder.path("moved")).unwrap();
    folder.runs("export presets/02 -o moved/a.json");
    assert_ne!(folder.read("moved/a.json"), first);
    fs::rename(folder.path("moved"), folder.path("out")).unwrap();

    folder.refuses("schema robot -o out/a.json", "no record that schema wrote it");
    folder.write("out/copy.json", folder.read("out/a.json"));
    folder.refuses("export presets/02 -o out/copy.json", "no record");
    folder.write("out/a.json", folder.read("out/a.json").replacen('a', "b", 1));
    folder.refuses(export, "has changed since export wrote it");
    folder.runs(&format!("{export} --force"));
    folder.runs(export);

    let mut permissions = fs::metadata(folder.path("out/a.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("out/a.json"), permissions).unwrap();
    folder.refuses(export, "read-only");
    folder.runs("export presets/01 -o out/a.json --force");
    assert_eq!(folder.read("out/a.json"), first);
    assert_eq!(folder.names("out"), [".sakusen-outputs", "a.json", "copy.json"]);
}

#[test]
fn not_even_force_replaces_an_input() {
    let (folder, mine) = (Folder::new(), strategy(r#"{"do": "declare"}"#));
    folder.write("club/01.json", &mine);
    folder.runs("train connect-four --learner lines --games 0 -o m.csv");
    for line in [
        "export club/01.json -o club/new/../01.json",
        "explore presets/01 club -o ./club/01.json",
        "design-search club -o club",
        "export presets/01 --model m.csv -o m.csv",
    ] {
        folder.refuses(&format!("{line} --force"), "is an input");
    }
    folder.refuses("train connect-four --checkpoint m -o m --force", "two things");
    assert_eq!(folder.read("club/01.json"), mine);
}

#[test]
fn a_file_that_appears_during_the_run_stays_and_the_result_goes_beside_it() {
    let folder = Folder::new();
    let mut solve = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    solve.current_dir(&folder.0).args("solve -o scores.txt --force --lang en".split(' '));
    let mut solve = solve.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the work has begun by the time that it is taken.
    let blank = (" ".repeat(1000) + "\n").repeat(1100);
    solve.stdin.as_mut().unwrap().write_all((blank + "3344\n").as_bytes()).unwrap();
    folder.write("scores.txt", "mine");
    let ended = solve.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&ended.stderr);
    assert!(ended.status.code() == Some(1) && said.contains("is in scores-2.txt"), "{said}");
    assert_eq!([folder.read("scores.txt"), folder.read("scores-2.txt")], ["mine", "3344 18\n"]);
}

#[test]
fn runs_that_share_a_folder_all_keep_their_record() {
    let folder = Folder::new();
    for format in ["robot", "rules"] {
        std::thread::scope(|scope| {
            for number in 0..6 {
                let folder = &folder;
                scope.spawn(move || folder.runs(&format!("schema {format} -o {number}.json")));
            }
        });
    }
    assert_eq!(folder.names(".").len(), 6 + 1);
}

#[cfg(unix)]
#[test]
fn devices_are_written_to_and_links_written_through() {
    let folder = Folder::new();
    folder.runs(&format!("tree-search presets/01 {SEARCH} -o /dev/null"));
    let printed = folder.runs("schema rules").out;
    assert_eq!(folder.runs("schema rules -o /dev/stdout").out, printed);
    assert!(folder.names(".").is_empty());

    std::os::unix::fs::symlink("far/real.json", folder.path("link.json")).unwrap();
    folder.runs("schema robot -o link.json");
    folder.runs("schema rules -o link.json");
    assert!(folder.path("link.json").is_symlink() && folder.read("far/real.json") == printed);
}

#[test]
fn only_unedited_champions_of_an_earlier_run_leave_a_reused_folder() {
    let folder = Folder::new();
    let coevolve = "tree-coevolve --game janken --throws 3 --seeds 2 --matches 3000 -o co";
    let champions = |generations: u32| {
        let ran = folder.runs(&format!("{coevolve} --generations {generations} --json --force"));
        (ran.json()["mix"].as_array().unwrap().len(), ran.err)
    };
    assert!(champions(8).0 >= 4);
    folder.write("co/04.json", folder.read("co/04.json") + "\n");
    folder.write("co/19.json", "mine");
    let (count, said) = champions(1);
    assert_eq!(count, 1);
    assert_eq!(folder.names("co"), [".sakusen-outputs", "01.json", "04.json", "19.json", "report"]);
    assert!(said.contains("04.json") && said.contains("19.json"), "{said}");
}

#[test]
fn a_saved_result_is_the_printed_one_in_the_form_that_its_name_or_a_flag_asks_for() {
    let folder = Folder::new();
    folder.write("log.csv", "player1,player2,winner\n桜,梅,桜\n");
    for (line, name, flag) in [
        ("explore presets/01 presets/02 --seeds 2", "a.csv", "--csv"),
        ("compare presets/01 presets/02 presets/03 --seeds 2", "b.JSON", "--json"),
        ("league-json presets/01 presets/02 --seeds 2 --csv", "c.json", "--lang=en"),
        ("rate log.csv", "d.csv", "--csv"),
        ("show presets/01", "e.txt", "--lang=en"),
    ] {
        assert_eq!(folder.runs(&format!("{line} -o {name}")).out, "");
        assert_eq!(folder.read(name), folder.runs(&format!("{line} {flag}")).out, "{line}");
    }
}

#[test]
fn what_a_search_writes_names_none_of_the_users_folders() {
    let (here, far) = (Folder::new(), Folder::new());
    here.write("club/a.json", strategy(r#"{"do": "declare"}"#));
    far.write("b.json", strategy(r#"{"do": "retry"}"#));
    far.write("rules.json", r#"{"format": "sakusen-rules", "match_seconds": 10}"#);
    let [club, b, rules, out] =
        [here.path("club"), far.path("b.json"), far.path("rules.json"), here.path("t.json")]
            .map(|path| path.display().to_string());
    let search = format!("tree-search {club} {b} --rules={rules} {SEARCH} --force -o {out}");
    here.runs(&format!("{search} --list-jobs=jobs"));
    here.runs("run-job jobs -o results");
    let mut written = ["jobs", "results", "t.json.checkpoint"].map(|it| here.read(it)).concat();
    here.runs(&search);
    written += &(here.read("t.json") + &here.read(".sakusen-outputs"));
    for folder in [&here, &far] {
        assert!(!written.contains(folder.0.path().file_name().unwrap().to_str().unwrap()));
    }
    let again = format!("tree-search club b.json --rules=rules.json {SEARCH} -o tree.json");
    assert!(written.contains(&again), "{}", here.read("t.json"));
}
