//! Exit codes, pipes, completions and the bench signature.

use std::process::{Command, Stdio};

use crate::cli::sakusen;

#[test]
fn bad_usage_exits_with_2_and_bad_input_with_1() {
    let duel = |more: &[&str]| sakusen(&[], &[&["duel-json", "presets/01"], more].concat());
    for (more, code, part) in [
        (&[][..], 2, "<BLUE>"),
        (&["presets/02", "--seed", "9007199254740992"], 2, "from 0 to 9007199254740991"),
        (&["presets/02", "--lang", "fr"], 2, "ja, en"),
        (&["presets/02", "--variation", "2"], 1, "use 0 to 0.9"),
        (&["presets/0l"], 1, "did you mean \"presets/01\""),
        (&["presets"], 1, "give one, such as presets/01"),
        (&["."], 1, "a folder"),
        (&["robots/standard"], 1, "this is a robot file"),
    ] {
        let ran = duel(more);
        assert!(
            ran.code == code && ran.out.is_empty() && ran.err.contains(part),
            "{more:?}: {} {}",
            ran.code,
            ran.err
        );
    }
}

#[test]
fn digits_may_be_grouped_in_threes_and_no_other_way() {
    let duel =
        |seed| sakusen(&[], &["duel-json", "janken/01", "janken/02", "--json", "--seed", seed]);
    for typed in ["5,000", "５，０００", "5_000"] {
        assert_eq!(duel(typed).json()["seed"], 5000, "{typed}");
    }
    for typed in ["5,00", "0,5", "5.5", ",5"] {
        assert_eq!(duel(typed).code, 2, "{typed}");
    }
    let line = "explore janken/01 janken/02 --seeds 1,000..1,002 --throws 1,000 --json";
    let [grouped, plain] = [line.to_owned(), line.replace(',', "")]
        .map(|line| sakusen(&[], &line.split(' ').collect::<Vec<_>>()).json());
    assert_eq!(grouped, plain);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    for args in [&["duel-json", "presets/01", "presets/02", "--log"][..], &["completions", "bash"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(env!("CARGO_BIN_EXE_sakusen"))
            .args(args)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(sakusen(&[], &["completions", shell]).out.contains("duel-json"), "{shell}");
    }
}

#[test]
fn all_help_speaks_japanese_and_every_translation_is_in_use() {
    let help = |words: &str, lang| {
        let words: Vec<_> = words.split_whitespace().chain(["--help", "--lang", lang]).collect();
        sakusen(&[], &words).out
    };
    let listed = |parent: &str| {
        let page = help(parent, "en");
        let lines = page
            .lines()
            .skip_while(|it| *it != "Commands:")
            .skip(1)
            .map_while(|it| it.split_whitespace().next());
        lines
            .filter(|name| *name != "help")
            .map(|name| format!("{parent} {name}"))
            .collect::<Vec<_>>()
    };
    let (mut english, commands) =
        (String::new(), [vec![String::new()], listed(""), listed("players")].concat());
    assert!(commands.len() > 30, "{commands:?}");
    for command in &commands {
        let (ja, en) = (help(command, "ja"), help(command, "en"));
        let is_sentence = |line: &&str| {
            line.trim().starts_with(|it: char| it.is_ascii_uppercase()) && line.is_ascii()
        };
        for sentence in
            en.lines().filter(is_sentence).map(|line| line.trim().split(" [").next().unwrap())
        {
            assert!(!ja.contains(sentence), "sakusen{command}: {sentence}");
        }
        let short = sakusen(
            &[],
            &command.split_whitespace().chain(["-h", "--lang", "en"]).collect::<Vec<_>>(),
        );
        for text in
            en.lines().filter_map(|line| line.trim().rsplit_once("  ")).map(|(_, text)| text)
        {
            assert!(
                !ja.contains(text) || text.starts_with(['-', '<', '[']),
                "sakusen{command}: {text}"
            );
        }
        english += &(en + &short.out);
    }
    let translations: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../../src/cli/help.ja.json")).unwrap();
    let unused: Vec<_> = translations
        .keys()
        .filter(|text| !english.contains(*text) && !text.starts_with("Print help for"))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// A commit that changes the signature says why.
#[test]
fn the_bench_signature_is_unchanged() {
    assert_eq!(
        sakusen(&[], &["bench", "--json"]).json()["signature"],
        include_str!("bench-signature.txt").trim()
    );
}
