//! What each file is to this run, so that it never writes one that it reads, nor one twice.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sakusen::text;

use crate::failure::Failure;
use crate::files;

/// What a file is to this run.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Output,
    /// Read, and then written again.
    Updated,
}

fn roles() -> MutexGuard<'static, BTreeMap<PathBuf, Role>> {
    static ROLES: Mutex<BTreeMap<PathBuf, Role>> = Mutex::new(BTreeMap::new());
    ROLES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the file `path` a role, however it is spelled. Fails if it has one that goes against that.
pub fn give(path: &Path, role: Role) -> Result<(), Failure> {
    let (mut roles, real) = (roles(), files::real_path(path));
    let message = match (roles.get(&real), role) {
        (None, _) => {
            roles.insert(real, role);
            return Ok(());
        }
        (Some(Role::Input | Role::Updated), Role::Input) | (Some(Role::Updated), Role::Updated) => {
            return Ok(());
        }
        (Some(Role::Input), _) | (_, Role::Input) => text!(
            "読み込むファイルなので上書きしません。別の名前を指定してください",
            "this file is an input and would be lost; choose another name"
        ),
        _ => text!(
            "このファイルに 2 つのものを書くことになります。別の名前を指定してください",
            "two things would be written to this file; choose another name"
        ),
    };
    Err(Failure::of(&path.display().to_string(), message))
}

/// Whether this run reads `path`.
pub fn is_input(path: &Path) -> bool {
    roles().get(&files::real_path(path)) == Some(&Role::Input)
}
