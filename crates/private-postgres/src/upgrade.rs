//! Moving a cluster to a later major version of PostgreSQL.
//!
//! The data is copied into a new cluster while the old one is read-only. `pg_upgrade` would be
//! faster, but the servers that it starts outlive it when it is killed.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::account::Account;
use crate::backup::Client;
use crate::binaries::{self, Installation};
use crate::data_dir::DataDir;
use crate::endpoint::SUPERUSER;
use crate::error::IoContext;
use crate::locks::OwnerLock;
use crate::postmaster::Postmaster;
use crate::{Error, Options, initdb, replacement, version_steps};

const SETTINGS_FILES: [&str; 4] =
    ["postgresql.conf", "postgresql.auto.conf", "pg_hba.conf", "pg_ident.conf"];

/// What [`upgrade`] did.
#[derive(Debug)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Upgrade {
    /// The cluster already has the newest version that was found.
    NotNeeded { version: u32 },
    /// The old cluster stays for [`DAYS_KEPT`](crate::DAYS_KEPT) days.
    Done { from: u32, to: u32, old_cluster: PathBuf },
}

/// Moves a stopped cluster to the version in [`Options::bin_dir`], or else to the newest that is
/// installed. Its present version must be in `old_bin_dir`, or else where it can be found.
///
/// However this fails or is interrupted, the directory holds a whole cluster of one version or the
/// other.
pub fn upgrade(options: &Options, old_bin_dir: Option<&Path>) -> Result<Upgrade, Error> {
    let dir = DataDir::existing(&options.data_dir)?;
    let _lock = OwnerLock::acquire(&dir)?;
    replacement::settle(&dir)?;
    let account = Account::for_cluster(&dir.cluster())?;
    let from = dir.cluster_version()?;
    let new = binaries::newest_server(options.bin_dir.as_deref(), &account)?;
    if new.version == from {
        return Ok(Upgrade::NotNeeded { version: from });
    }
    let old = binaries::server_of_version(old_bin_dir, &account, from)?;
    let Some(old) = old.filter(|_| new.version > from) else {
        return Err(version_steps::refusal(&dir, &account, from, &new));
    };

    dir.admit(&account)?;
    // Other commands find a running cluster by its URL, and must not find these two.
    dir.remove_url()?;
    if let Err(cause) = copy_cluster(&dir, &account, &old, &new) {
        // If this fails too, the next start does it.
        let _ = replacement::settle(&dir);
        return Err(Error::UpgradeFailed { version: from, cause: Box::new(cause) });
    }
    Ok(Upgrade::Done { from, to: new.version, old_cluster: replacement::commit(&dir)? })
}

/// Leaves a complete, stopped copy as the unfinished cluster.
fn copy_cluster(
    dir: &DataDir,
    account: &Account,
    old: &Installation,
    new: &Installation,
) -> Result<(), Error> {
    let read_only = [("default_transaction_read_only".to_owned(), "on".to_owned())];
    let source = Postmaster::start(dir, &dir.cluster(), account, &old.dir, None, &read_only)?;
    let client = Client::private(&source.endpoint.url("postgres"), Some(&new.dir))?;
    refuse_what_would_be_left_behind(&client)?;
    let rows = count_rows(&client)?;
    let backup = client.back_up_unnamed(dir.path())?;
    drop(source);

    initdb::create_unfinished_cluster(dir, account, &new.dir)?;
    copy_settings(dir, account)?;
    let target = Postmaster::start(dir, &dir.unfinished_cluster(), account, &new.dir, None, &[])?;
    let client = Client::private(&target.endpoint.url("postgres"), Some(&new.dir))?;
    client.restore(backup)?;
    if count_rows(&client)? != rows {
        return Err(Error::CopyDiffers);
    }
    client.ask("ANALYZE").map(drop)
}

fn refuse_what_would_be_left_behind(client: &Client) -> Result<(), Error> {
    let names = client.ask(&format!(
        "SELECT string_agg(name, ', ') FROM (
             SELECT 'the database ' || datname FROM pg_database
             WHERE datname NOT IN ('postgres', 'template0', 'template1')
             UNION ALL
             SELECT 'the role ' || rolname FROM pg_roles
             WHERE rolname <> '{SUPERUSER}' AND rolname !~ '^pg_'
         ) AS added (name)"
    ))?;
    if names.is_empty() { Ok(()) } else { Err(Error::WouldBeLeftBehind { names }) }
}

/// Each table's name and its number of rows.
fn count_rows(client: &Client) -> Result<String, Error> {
    let counting = client.ask(
        "SELECT string_agg(format('SELECT %L, count(*) FROM %I.%I', tablename, schemaname, tablename),
                           ' UNION ALL ') || ' ORDER BY 1, 2'
         FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')",
    )?;
    if counting.is_empty() { Ok(counting) } else { client.ask(&counting) }
}

/// As the cluster's own account, so that root follows no link that the account has made.
fn copy_settings(dir: &DataDir, account: &Account) -> Result<(), Error> {
    for name in SETTINGS_FILES {
        let (from, to) = (dir.cluster().join(name), dir.unfinished_cluster().join(name));
        if from.exists() {
            let copied =
                account.command("cp").args([&from, &to]).output().context("copy", &from)?;
            if !copied.status.success() {
                let said = String::from_utf8_lossy(&copied.stderr).trim().to_owned();
                return Err(Error::Failed { program: "cp", said });
            }
            File::open(&to).and_then(|file| file.sync_all()).context("sync", &to)?;
        }
    }
    Ok(())
}
