//! The user that PostgreSQL runs as.

use std::ffi::OsStr;
use std::fs::{self, DirBuilder, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, fchown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use nix::unistd::{Uid, User, getegid, geteuid};

use crate::error::IoContext;
use crate::{Error, files};

pub(crate) const SHELL: &str = "/bin/sh";

#[derive(Debug)]
pub(crate) struct Account {
    uid: u32,
    gid: u32,
}

impl Account {
    pub fn current() -> Self {
        Self { uid: geteuid().as_raw(), gid: getegid().as_raw() }
    }

    /// The current user, unless that is root.
    pub fn for_cluster(cluster: &Path) -> Result<Self, Error> {
        if !geteuid().is_root() {
            return Ok(Self::current());
        }
        match fs::metadata(cluster) {
            Ok(existing) if existing.uid() != 0 => {
                Ok(Self { uid: existing.uid(), gid: existing.gid() })
            }
            Ok(_) => Err(Error::OwnedByRoot { cluster: cluster.to_owned() }),
            Err(_) => ["postgres", "nobody"]
                .into_iter()
                .find_map(|name| User::from_name(name).ok().flatten())
                .map(|user| Self { uid: user.uid.as_raw(), gid: user.gid.as_raw() })
                .ok_or(Error::NoAccount),
        }
    }

    pub fn is_current(&self) -> bool {
        self.uid == geteuid().as_raw()
    }

    pub fn name(&self) -> String {
        match User::from_uid(Uid::from_raw(self.uid)) {
            Ok(Some(user)) => user.name,
            _ => self.uid.to_string(),
        }
    }

    /// A command that runs as this user, whatever the caller's locale and `PG…` variables say.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        forget_libpq_variables(&mut command);
        command.env("LC_ALL", "C").current_dir("/");
        if !self.is_current() {
            command.uid(self.uid).gid(self.gid);
        }
        command
    }

    /// Tries it, because permission bits leave out access control lists.
    pub fn can_enter(&self, dir: &Path) -> Result<bool, Error> {
        let mut test = self.command(SHELL);
        let status = test.args(["-c", r#"test -x "$0""#]).arg(dir).status();
        Ok(status.context("run", SHELL.as_ref())?.success())
    }

    /// Creates or takes over a directory that only this user can enter.
    pub fn claim_dir(&self, path: &Path) -> Result<(), Error> {
        let created = DirBuilder::new().mode(0o700).create(path);
        files::tolerate(ErrorKind::AlreadyExists, created).context("create", path)?;
        let dir = files::open_dir(path)?;
        let claim = || {
            let owner = dir.metadata()?.uid();
            if owner != self.uid {
                if owner != geteuid().as_raw() {
                    return Err(io::Error::other("it belongs to another user"));
                }
                fchown(&dir, Some(self.uid), Some(self.gid))?;
            }
            dir.set_permissions(Permissions::from_mode(0o700))
        };
        claim().context("use", path)
    }
}

pub(crate) fn forget_libpq_variables(command: &mut Command) {
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"PG") {
            command.env_remove(name);
        }
    }
}
