//! File operations that stay safe when root does them.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;

use nix::fcntl::OFlag;

use crate::Error;
use crate::error::IoContext;

/// Opens for reading and appending, creating a file that only its owner can read.
pub(crate) fn open_private(path: &Path) -> Result<File, Error> {
    File::options()
        .read(true)
        .append(true)
        .create(true)
        .mode(0o600)
        .custom_flags(OFlag::O_NOFOLLOW.bits())
        .open(path)
        .context("open", path)
}

/// Opens a directory itself, never a link to one.
pub(crate) fn open_dir(path: &Path) -> Result<File, Error> {
    File::options()
        .read(true)
        .custom_flags((OFlag::O_NOFOLLOW | OFlag::O_DIRECTORY).bits())
        .open(path)
        .context("open the directory", path)
}

/// Lets others pass through a directory, without letting them list it.
pub(crate) fn allow_traversal(dir: &Path) -> Result<(), Error> {
    fs::metadata(dir)
        .and_then(|metadata| {
            let mode = metadata.permissions().mode() | 0o011;
            fs::set_permissions(dir, Permissions::from_mode(mode))
        })
        .context("change the permissions of", dir)
}

/// Treats one kind of failure as success, for work that may be done already.
pub(crate) fn tolerate(kind: ErrorKind, result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == kind { Ok(()) } else { Err(error) })
}
