//! The built-in site, and the answer to each request for it.

use oxhttp::model::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode};

/// Each file's address and contents, as `build.rs` lists them. No request reaches the disk.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// Another site can point its own name at this computer, but its pages cannot ask under these.
const HOSTS: [&str; 2] = ["127.0.0.1", "localhost"];

pub fn answer(request: &Request<Body>) -> Response<Body> {
    let (status, media_type, contents) = match find(request) {
        Ok((path, contents)) => (StatusCode::OK, media_type(path), contents),
        Err((status, reason)) => (status, media_type("reason.txt"), reason.as_bytes()),
    };
    let mut response = Response::new(if request.method() == Method::HEAD {
        Body::empty()
    } else {
        contents.into()
    });
    *response.status_mut() = status;
    for (name, value) in [
        (CONTENT_TYPE, media_type.as_str()),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (ALLOW, "GET, HEAD"),
        // The next binary on this port may hold another version.
        (CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_str(value).expect("plain ASCII"));
    }
    response
}

fn find(
    request: &Request<Body>,
) -> Result<(&'static str, &'static [u8]), (StatusCode, &'static str)> {
    let host = request.uri().host().unwrap_or_default();
    if !HOSTS.iter().any(|ours| ours.eq_ignore_ascii_case(host)) {
        return Err((StatusCode::FORBIDDEN, "Sakusen answers only at 127.0.0.1 and localhost.\n"));
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "Sakusen only hands out files.\n"));
    }
    let path = match request.uri().path() {
        "/" => "/index.html",
        path => path,
    };
    let file = FILES.iter().find(|(address, _)| *address == path);
    file.copied().ok_or((StatusCode::NOT_FOUND, "There is no such page. Sakusen is at /.\n"))
}

fn media_type(path: &str) -> String {
    let guessed = mime_guess::from_path(path).first_or_octet_stream();
    format!("{guessed}{}", if guessed.type_() == "text" { "; charset=utf-8" } else { "" })
}
