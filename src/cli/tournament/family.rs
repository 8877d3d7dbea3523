//! A process and all that it starts, which end with their owner, even if that is killed outright.

use std::io;
use std::process::{Child, Command};

/// A started process. Dropping it ends the process and its descendants.
pub struct Family {
    pub head: Child,
    _keeper: Keeper,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let keeper = Keeper::new()?;
        Ok(Self { head: keeper.start(command)?, _keeper: keeper })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // It may well have ended already.
        let _ = self.head.kill();
        let _ = self.head.wait();
    }
}

/// Leads a process group, and kills it when its input closes. The system closes that however we
/// end, which no signal handler could promise.
#[cfg(unix)]
struct Keeper(Child);

#[cfg(unix)]
impl Keeper {
    fn new() -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    fn start(&self, command: &mut Command) -> io::Result<Child> {
        use std::os::unix::process::CommandExt;
        command.process_group(self.0.id() as i32).spawn()
    }
}

#[cfg(unix)]
impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}

/// A job whose processes the system kills when its handle closes.
#[cfg(windows)]
struct Keeper(win32job::Job);

#[cfg(windows)]
impl Keeper {
    fn new() -> io::Result<Self> {
        let mut limits = win32job::ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        win32job::Job::create_with_limit_info(&limits).map(Self).map_err(io::Error::other)
    }

    fn start(&self, command: &mut Command) -> io::Result<Child> {
        use std::os::windows::io::AsRawHandle;
        let mut child = command.spawn()?;
        // One that has already ended cannot join, and has merely crashed.
        if let Err(error) = self.0.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(io::Error::other(error));
        }
        Ok(child)
    }
}
