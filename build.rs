//! Lists the files of `strategies/`, `models/` and the app, to be built in.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The app fetches this folder when it is needed, so that its first screen loads without it.
const NOT_IN_WASM: &str = "designs";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=strategies");
    let variable = |name| env::var(name).expect("Cargo sets it");
    let is_wasm = variable("CARGO_CFG_TARGET_ARCH") == "wasm32";
    let mut list = String::new();
    for folder in listed(Path::new("strategies"))?.iter().filter(|path| path.is_dir()) {
        let group = folder.file_name().unwrap_or_default().to_string_lossy();
        for file in listed(folder)?.iter().filter(|_| !(is_wasm && group == NOT_IN_WASM)) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if let Some(stem) = name.strip_suffix(".json").filter(|_| !name.starts_with('.')) {
                list += &format!("entry!({:?}),\n", format!("{group}/{stem}"));
            }
        }
    }
    let out = PathBuf::from(variable("OUT_DIR"));
    fs::write(out.join("library.rs"), format!("[{list}]"))?;
    println!("cargo::rustc-check-cfg=cfg(has_app)");
    if !is_wasm {
        fs::write(out.join("site.rs"), format!("[{}]", site(&out)?))?;
    }
    let models = if is_wasm { String::new() } else { models()? };
    fs::write(out.join("models.rs"), format!("[{models}]"))
}

/// Each model's file name with its contents. The app fetches a model when it is used.
fn models() -> io::Result<String> {
    println!("cargo::rerun-if-changed=models");
    let mut list = String::new();
    for file in listed(Path::new("models"))? {
        if file.extension().is_some_and(|extension| extension == "model" || extension == "csv") {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/models/\", {name:?})");
            list += &format!("({name:?}, include_bytes!({path})),\n");
        }
    }
    Ok(list)
}

/// The app's files: those of the built site that `SAKUSEN_SITE` names, or else of one that the
/// feature `app` builds in `out`, or else none.
fn site(out: &Path) -> io::Result<String> {
    println!("cargo::rerun-if-env-changed=SAKUSEN_SITE");
    let folder = match env::var_os("SAKUSEN_SITE").filter(|folder| !folder.is_empty()) {
        Some(folder) => {
            println!("cargo::rerun-if-changed={}", folder.display());
            Some(std::path::absolute(folder)?)
        }
        None => built_site(out),
    };
    let Some(folder) = folder else { return Ok(String::new()) };
    if !folder.join("index.html").is_file() {
        give_up(&format!("{} is not a built site: it has no index.html", folder.display()));
    }
    println!("cargo::rustc-cfg=has_app");
    files_under(&folder, "")
}

#[cfg(feature = "app")]
fn built_site(out: &Path) -> Option<PathBuf> {
    let built = xtask::build_site_apart(Path::new("."), out);
    Some(built.unwrap_or_else(|error| give_up(&format!("the app was not built: {error:#}"))))
}

#[cfg(not(feature = "app"))]
fn built_site(_: &Path) -> Option<PathBuf> {
    None
}

/// Each file's address, which begins with `prefix`, with its contents.
fn files_under(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut paths = listed(folder)?;
    paths.sort();
    let rows = paths.iter().map(|path| {
        let address = format!("{prefix}/{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            files_under(path, &address)
        } else {
            Ok(format!("({address:?}, include_bytes!({:?})),\n", path.to_string_lossy()))
        }
    });
    rows.collect()
}

/// Cargo shows `reason` first, above all that this script has printed.
fn give_up(reason: &str) -> ! {
    println!("cargo::error={reason}");
    std::process::exit(1)
}

fn listed(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
