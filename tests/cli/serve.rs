//! `serve`, up to where it listens. `www/packaging/tests` has the running server.

use crate::cli::sakusen;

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

#[test]
#[cfg(all(has_app, unix))]
fn connections_beyond_the_descriptors_wait_their_turn_in_silence() {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::{TcpListener, TcpStream};
    use std::process::{Command, Stdio};

    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let script = format!("ulimit -n 16; exec \"$0\" serve --no-open --port {}", address.port());
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_sakusen")]);
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut greeting = String::new();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
    assert!(greeting.contains(&address.to_string()), "{greeting}");

    let idle: Vec<_> = (0..40).filter_map(|_| TcpStream::connect(address).ok()).collect();
    std::thread::sleep(std::time::Duration::from_millis(200));
    let answers = idle.into_iter().filter_map(|mut stream| {
        stream.set_read_timeout(Some(std::time::Duration::from_secs(10))).ok()?;
        stream.write_all(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n").ok()?;
        BufReader::new(stream).lines().next()?.ok()
    });
    let served = answers.filter(|line| line.contains("200")).count();
    server.kill().unwrap();
    server.wait().unwrap();
    let mut complaints = String::new();
    server.stderr.take().unwrap().take(200).read_to_string(&mut complaints).unwrap();
    assert_eq!((served, complaints.as_str()), (40, ""));
}
