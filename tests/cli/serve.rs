//! `serve`, up to where it listens. `www/packaging/tests` has the running server.

use crate::sakusen;

#[test]
#[cfg(not(has_app))]
fn without_the_app_serve_says_how_to_get_it() {
    for lang in ["ja", "en"] {
        let ran = sakusen(&[], &["serve", "--no-open", "--lang", lang]);
        assert!(ran.code == 1 && ran.err.contains("--features app"), "{}", ran.err);
    }
}

#[test]
#[cfg(has_app)]
fn a_taken_port_is_refused_with_advice() {
    let holder = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port().to_string();
    let ran = sakusen(&[], &["serve", "--no-open", "--port", &port]);
    assert_eq!((ran.code, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains(&format!("port {port} is taken")) && ran.err.contains("--port"));
}

/// With another port the user would find an empty library, and links would lead nowhere.
#[test]
fn serve_has_the_port_of_xtask_and_of_links() {
    let help = sakusen(&[], &["serve", "--help"]).out;
    let port = help.split("[default: ").nth(1).unwrap().split(']').next().unwrap();
    assert!(include_str!("../../xtask/src/task.rs").contains(&format!("PORT: u16 = {port};")));
    let played = sakusen(&[], &["duel-json", "presets/01", "presets/02", "--link"]).out;
    assert!(played.contains(&format!("http://127.0.0.1:{port}/#/match")), "{played}");
}
