//! A match as a link that the app opens. `docs/reference/app.md` has the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use sakusen::MODEL_VERSION;
use sakusen::base::json::to_json;
use sakusen::files::MatchRequest;
use sakusen::play::MatchHash;

/// Where `sakusen serve` and `cargo xtask serve` have the app.
pub const LOCAL_APP: &str = "http://127.0.0.1:4173/";

const FORMAT: u32 = 1;
const BEST_COMPRESSION: u8 = 9;

/// The address at which the copy of the app at `app` shows `request`, whose hash is `hash`.
pub fn match_link(app: &str, request: &MatchRequest, hash: MatchHash) -> String {
    let mut json = to_json(request);
    for side in ["red", "blue"] {
        json[side].as_object_mut().map(|strategy| strategy.shift_remove("editor"));
    }
    (json["ms"], json["hash"]) = (0.into(), to_json(&hash));
    let body = compress_to_vec_zlib(json.to_string().as_bytes(), BEST_COMPRESSION);
    let (app, body) = (app.split('#').next().unwrap_or(app), URL_SAFE_NO_PAD.encode(body));
    format!("{app}#/match?link={FORMAT}.{MODEL_VERSION}.{body}.{}", body.len())
}
