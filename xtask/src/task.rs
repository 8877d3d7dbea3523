//! The command line.

/// Browsers keep the user's library per address, so the port stays the same from run to run.
const PORT: u16 = 4173;

pub const USAGE: &str = "\
usage: cargo xtask <task>

  serve [--port N] [--no-open]   build everything and open the app, on this machine only
  build                          leave the static site in www/dist
  dist [--web | --test]          leave the site, the single file and the binary in dist;
                                 --web leaves out the binary, --test tries all three in browsers
  test                           run every test: Rust, the app's units, and in a browser
  setup                          install the app's packages and build the core for it
  wasm                           build the core alone, into www/src/generated
  floors                         check that no part of the library uses one above it
";

#[derive(Debug, PartialEq)]
pub enum Task {
    Serve { port: u16, open: bool },
    Build,
    Dist,
    DistWeb,
    DistTest,
    Test,
    Setup,
    Wasm,
    Floors,
    Help,
}

impl Task {
    pub fn parse(arguments: &[String]) -> Option<Self> {
        let words: Vec<&str> = arguments.iter().flat_map(|word| word.splitn(2, '=')).collect();
        match words.as_slice() {
            [] | ["help"] | [.., "--help" | "-h"] => Some(Self::Help),
            ["serve", options @ ..] => Self::serve(options),
            ["build"] => Some(Self::Build),
            ["dist"] => Some(Self::Dist),
            ["dist", "--web"] => Some(Self::DistWeb),
            ["dist", "--test"] => Some(Self::DistTest),
            ["test"] => Some(Self::Test),
            ["setup"] => Some(Self::Setup),
            ["floors"] => Some(Self::Floors),
            ["wasm"] => Some(Self::Wasm),
            _ => None,
        }
    }

    fn serve(options: &[&str]) -> Option<Self> {
        let (mut port, mut open) = (PORT, true);
        let mut options = options.iter();
        while let Some(option) = options.next() {
            match *option {
                "--port" => port = options.next()?.parse().ok()?,
                "--no-open" => open = false,
                _ => return None,
            }
        }
        Some(Self::Serve { port, open })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Option<Task> {
        Task::parse(&line.split_whitespace().map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn serve_takes_its_options_in_any_order() {
        assert_eq!(parse("serve"), Some(Task::Serve { port: PORT, open: true }));
        for line in ["serve --port 8000 --no-open", "serve --no-open --port=8000"] {
            assert_eq!(parse(line), Some(Task::Serve { port: 8000, open: false }));
        }
    }

    #[test]
    fn nothing_unknown_is_ignored() {
        for line in ["sevre", "serve --host", "serve --port", "serve --port 70000", "build now"] {
            assert_eq!(parse(line), None, "{line}");
        }
    }
}
