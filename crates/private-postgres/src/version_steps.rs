//! What to tell an operator whose cluster is of another version than the programs.

use crate::account::Account;
use crate::binaries::{self, Installation};
use crate::data_dir::DataDir;
use crate::{Error, copies};

/// `found` is the newest installation on offer, and not of the `needed` version.
pub(crate) fn refusal(
    dir: &DataDir,
    account: &Account,
    needed: u32,
    found: &Installation,
) -> Error {
    let places = format!("--data-dir {:?} --postgres-bin {:?}", dir.path(), found.dir);
    let installed = binaries::server_of_version(None, account, needed).ok().flatten();
    let steps = match (installed, found.version > needed) {
        (Some(old), true) => format!(
            "To move it to {}, run:\n  edgewise upgrade-postgres {places}\n\
             To stay with {needed}, use --postgres-bin {:?}",
            found.version, old.dir
        ),
        (Some(later), false) => {
            format!("It cannot move to an earlier version. Use --postgres-bin {:?}", later.dir)
        }
        (None, true) => format!(
            "To move it to {}, both are needed.\n1. {}\n2. Run:\n  \
             edgewise upgrade-postgres {places}\n  \
             After micromamba, add: --old-postgres-bin /opt/postgresql-{needed}/bin{}",
            found.version,
            install(needed),
            from_latest_backup(dir, &places).unwrap_or_default()
        ),
        (None, false) => format!(
            "It cannot move to an earlier version. {}\n\
             If it is in no usual place, name it, as in --postgres-bin /opt/postgresql-{needed}/bin",
            install(needed)
        ),
    };
    Error::WrongVersion { cluster: dir.cluster(), needed, found: found.version, steps }
}

fn install(version: u32) -> String {
    format!(
        "Install PostgreSQL {version}, with one of:\n  \
         sudo apt-get install postgresql-{version}    # apt.postgresql.org has every version\n  \
         sudo dnf install postgresql{version}-server  # so has yum.postgresql.org\n  \
         brew install postgresql@{version}\n  \
         micromamba create -p /opt/postgresql-{version} -c conda-forge postgresql={version}"
    )
}

fn from_latest_backup(dir: &DataDir, places: &str) -> Option<String> {
    let backup = copies::latest_backup(dir)?;
    Some(format!(
        "\nOr go back to the latest daily backup, and lose what came after it. As the server's \
         user, run:\n  mv {:?} {:?}\n  edgewise restore {places} {backup:?}",
        dir.cluster(),
        copies::retired_cluster(dir)
    ))
}
