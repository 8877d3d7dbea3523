//! Lists the files of `strategies/` and `models/`, to be built in.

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

fn listed(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
