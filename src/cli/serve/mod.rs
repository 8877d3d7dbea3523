//! `sakusen serve`: the app, from inside the binary, for this computer alone.

mod site;

use std::io::{self, ErrorKind};
use std::iter;
use std::net::Ipv4Addr;

use clap::builder::TypedValueParser;
use oxhttp::Server;
use sakusen::base::Text;
use sakusen::text;
use serde_json::json;

use crate::console::Console;
use crate::failure::Failure;
use crate::match_args::between;

/// Browsers keep the user's library per address, so this is the port of `cargo xtask serve` too.
const PORT: u16 = 4173;

/// Far more connections than browsers open at once.
const MOST_CONNECTIONS: usize = 256;

#[derive(clap::Args)]
pub struct Args {
    /// The port. A browser keeps a separate library of strategies for each
    #[arg(long, default_value_t = PORT, value_parser = between(1, u16::MAX.into()).map(|port| port as u16))]
    port: u16,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    if !cfg!(has_app) {
        return Err(how_to_get_the_app().into());
    }
    let address = format!("http://{}:{}/", Ipv4Addr::LOCALHOST, args.port);
    let server = Server::new(|request| site::answer(request))
        .bind((Ipv4Addr::LOCALHOST, args.port))
        .with_max_concurrent_connections(room_for_connections()?)
        .spawn()
        .map_err(|error| cannot_listen(args.port, &address, &error))?;
    if console.json {
        console.print_json(&json!({ "address": address }))?;
    } else {
        console.print([console.words(&text!(
            "Sakusen は {address} で開けます（Ctrl+C で止まります）",
            "Sakusen is at {address} (Ctrl+C stops it)"
        ))])?;
    }
    // Detached, so that Ctrl+C does not close the browser too.
    if !args.no_open && open::that_detached(&address).is_err() {
        console.remark(&console.words(&text!(
            "ブラウザを起動できませんでした。上のアドレスをブラウザで開いてください",
            "no browser could be started; open the address above in one"
        )));
    }
    server.join().map_err(|error| Text::same(error.to_string()).into())
}

/// How many connections can be open at once. The server must stay within that, since it retries a
/// failed `accept` without a pause; further connections wait in the system's queue.
fn room_for_connections() -> Result<usize, Text> {
    // A pipe takes two descriptors, as a connection does. So do the listener and the next in line.
    let pipes = iter::repeat_with(io::pipe).map_while(Result::ok).take(MOST_CONNECTIONS + 1);
    let pipes: Vec<_> = pipes.collect();
    Some(pipes.len().saturating_sub(1)).filter(|&room| room > 0).ok_or_else(|| {
        text!(
            "開けるファイルの数が足りません。ほかのプログラムを閉じるか、ulimit -n で上限を上げてください",
            "too few files can be opened; close other programs, or raise the limit with ulimit -n"
        )
    })
}

fn how_to_get_the_app() -> Text {
    text!(
        "この sakusen にはアプリが入っていません。Node.js（https://nodejs.org）を入れてから、\
         インストールのコマンドに --features app を付けてやり直してください:\n  \
         cargo install --locked --features app --git <URL> sakusen\n  \
         cargo install --locked --features app --path .\n\
         ソースのフォルダーでは cargo xtask serve でも開けます。sakusen.html があれば、\
         ブラウザで開くだけで使えます",
        "this sakusen was built without the app. Install Node.js (https://nodejs.org), and \
         install again with --features app:\n  \
         cargo install --locked --features app --git <URL> sakusen\n  \
         cargo install --locked --features app --path .\n\
         In a checkout, cargo xtask serve opens the app too. If you have sakusen.html, just open \
         it in a browser"
    )
}

fn cannot_listen(port: u16, address: &str, error: &io::Error) -> Text {
    if error.kind() == ErrorKind::AddrInUse {
        text!(
            "ポート {port} は使用中です。Sakusen がもう動いているなら {address} を開いてください。\
             そうでなければ --port で別のポートを選べますが、保存した作戦はポートごとに別になります",
            "port {port} is taken. If Sakusen is already running, open {address}. Otherwise choose \
             another with --port; the browser keeps separate strategies for each port"
        )
    } else {
        text!(
            "ポート {port} を使えません（{error}）。--port で別のポートを選んでください",
            "port {port} cannot be used ({error}); choose another with --port"
        )
    }
}
