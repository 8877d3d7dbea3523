//! `--help` in Japanese. The English stands in the arguments' doc comments.

use std::collections::HashMap;

use clap::builder::StyledStr;
use clap::{Arg, Command};

use crate::rule_flags;

/// Each English text of the help with its Japanese.
type Translations = HashMap<String, String>;

/// `command` with all of its help in Japanese.
pub fn in_japanese(mut command: Command) -> Command {
    let mut translations: Translations =
        serde_json::from_str(include_str!("help.ja.json")).expect("the tests print the help");
    translations.extend(rule_flags::help_texts().map(|text| (text.en, text.ja)));
    // That adds clap's own arguments, which have help too.
    command.build();
    translated(command, &translations)
}

fn translated(command: Command, translations: &Translations) -> Command {
    let say = |english: &str| translations.get(english).map_or(english, String::as_str).to_owned();
    let said = |text: Option<&StyledStr>| text.map(|text| StyledStr::from(say(&text.to_string())));
    let argument = |arg: Arg| {
        let usual = if arg.is_positional() { "Arguments" } else { "Options" };
        let heading = say(arg.get_help_heading().unwrap_or(usual));
        let mut help = said(arg.get_long_help().or(arg.get_help())).unwrap_or_default().to_string();
        let defaults: Vec<_> =
            arg.get_default_values().iter().map(|it| it.to_string_lossy()).collect();
        let choices = arg.get_possible_values();
        let choices: Vec<_> = choices.iter().map(|choice| choice.get_name()).collect();
        for (label, values) in [("選択肢", choices.join(", ")), ("既定", defaults.join(" "))] {
            if arg.get_action().takes_values() && !values.is_empty() {
                help += &format!(" [{label}: {values}]");
            }
        }
        let takes_values = arg.get_action().takes_values();
        let arg = arg.help(help).long_help(None::<&str>).help_heading(heading);
        arg.hide_default_value(takes_values).hide_possible_values(takes_values)
    };
    let [about, long_about] = [command.get_about(), command.get_long_about()].map(said);
    let command = command.about(about.unwrap_or_default());
    let command = long_about.into_iter().fold(command, Command::long_about);
    command
        .help_template("{about-with-newline}\n使い方: {usage}\n\n{all-args}")
        .subcommand_help_heading(say("Commands"))
        .mut_args(argument)
        .mut_subcommands(|subcommand| translated(subcommand, translations))
}
