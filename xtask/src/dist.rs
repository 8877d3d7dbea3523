//! The packages that are handed to users. `docs/guide/installing.md` describes them.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::npm;
use crate::project::{Project, run};
use crate::wasm::Profile;

/// Leaves the site and the single file alone in `dist`, and gives that folder.
pub fn web(project: &Project) -> Result<PathBuf> {
    crate::set_up(project, Profile::Shipped)?;
    let dist = project.root.join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist).with_context(|| {
            format!("cannot empty {}; stop any program that runs from it", dist.display())
        })?;
    }
    for script in ["dist:site", "dist:file"] {
        run(npm(project).args(["run", "--silent", script]))?;
    }
    Ok(dist)
}

/// Leaves all three packages in `dist`, and gives the binary, which holds that very site.
pub fn all(project: &Project) -> Result<PathBuf> {
    let dist = web(project)?;
    run(project
        .cargo()
        .args(["build", "--release", "--locked", "--package", "sakusen"])
        .env("SAKUSEN_SITE", dist.join("site")))?;
    let name = format!("sakusen{EXE_SUFFIX}");
    let binary = dist.join(&name);
    fs::copy(project.target.join("release").join(&name), &binary).context(name)?;
    eprintln!();
    for package in [&dist.join("site"), &dist.join("sakusen.html"), &binary] {
        eprintln!("{:>6.1} MB  {}", size(package)? as f64 / 1e6, package.display());
    }
    Ok(binary)
}

/// Makes the packages, and does the main job with each in Chromium and Firefox.
pub fn test(project: &Project) -> Result<()> {
    let binary = all(project)?;
    run(npm(project).args(["run", "--silent", "dist:test"]).env("SAKUSEN_BIN", binary))
}

fn size(path: &Path) -> Result<u64> {
    if path.is_dir() {
        fs::read_dir(path)?.map(|entry| size(&entry?.path())).sum()
    } else {
        Ok(path.metadata()?.len())
    }
}
