//! Builds the app from a copy of the source, for a build script, which may write only in `OUT_DIR`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::project::Project;
use crate::wasm::Profile;

/// Folders that builds make. The source's are not copied, and the copy's are kept.
const MADE: [&str; 5] = ["target", "dist", "node_modules", "generated", "test-results"];
/// Top folders that the app is not built from.
const UNUSED: [&str; 3] = ["cluster", "docs", "tests"];

/// Builds the site of the checkout `source` under `out`, and gives its folder. Tells Cargo which
/// files to watch.
pub fn build_site_apart(source: &Path, out: &Path) -> Result<PathBuf> {
    let project = Project { root: out.join("source"), target: out.join("target"), nested: true };
    let mut copied = Vec::new();
    mirror(source, &project.root, &UNUSED, &mut copied)?;
    for file in copied {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    crate::build(&project, Profile::Shipped)?;
    Ok(project.www().join("dist"))
}

/// Makes `to` like `from`. An unchanged file is not written again, so that it is not built again.
fn mirror(from: &Path, to: &Path, left_out: &[&str], copied: &mut Vec<PathBuf>) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(to)? {
        let entry = entry?;
        if !from.join(entry.file_name()).exists() && is_source(&entry.path()) {
            if entry.path().is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
            }
        }
    }
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (original, copy) = (entry.path(), to.join(entry.file_name()));
        if !is_source(&original) || left_out.iter().any(|name| entry.file_name() == *name) {
            continue;
        }
        if original.is_dir() {
            // A build folder of any name may lie in the source, and hold the copy itself.
            if !to.canonicalize()?.starts_with(original.canonicalize()?) {
                mirror(&original, &copy, &[], copied)?;
            }
        } else if original.is_file() {
            // `fs::copy` would make the copy of a read-only file read-only too.
            let bytes = fs::read(&original).with_context(|| original.display().to_string())?;
            if !fs::read(&copy).is_ok_and(|old| old == bytes) {
                fs::write(&copy, bytes).with_context(|| copy.display().to_string())?;
            }
            copied.push(original);
        }
    }
    Ok(())
}

fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !(path.is_dir() && (name.starts_with('.') || MADE.contains(&&*name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(folder: &Path, files: &[(&str, &str)]) {
        for (name, text) in files {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), text).unwrap();
        }
    }

    #[test]
    fn the_copy_follows_the_source_and_keeps_what_it_has_built() {
        // `tempfile` would change the features of the other dependencies, and build them again.
        let source = &std::env::temp_dir().join(format!("sakusen-mirror-{}", std::process::id()));
        let copy = source.join("build/out/source");
        let copy_again = || mirror(source, &copy, &UNUSED, &mut Vec::new()).unwrap();
        let text = |name: &str| fs::read_to_string(copy.join(name)).ok();
        write(source, &[("www/.npmrc", "a"), ("www/a.ts", "a"), ("www/old/b.ts", "b")]);
        write(source, &[("www/node_modules/x", "x"), (".git/HEAD", "x"), ("docs/x.md", "x")]);
        copy_again();
        assert_eq!(text("www/old/b.ts").as_deref(), Some("b"));
        for name in ["www/node_modules", ".git", "docs", "build"] {
            assert!(!copy.join(name).exists(), "{name}");
        }

        let written = || copy.join("www/.npmrc").metadata().unwrap().modified().unwrap();
        let before = written();
        write(&copy, &[("www/dist/index.html", "built")]);
        write(source, &[("www/a.ts", "changed")]);
        fs::remove_dir_all(source.join("www/old")).unwrap();
        copy_again();
        assert_eq!(text("www/a.ts").as_deref(), Some("changed"));
        assert_eq!(text("www/old/b.ts"), None);
        assert_eq!(text("www/dist/index.html").as_deref(), Some("built"));
        assert_eq!(written(), before);
        fs::remove_dir_all(source).unwrap();
    }
}
