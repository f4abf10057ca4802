//! `edgewise restore`. The private PostgreSQL otherwise runs only under a server, which would
//! create its tables before `pg_restore` could.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, ensure};
use clap::Args;
use private_postgres::Cluster;

use super::private_database::PrivateOptions;

#[derive(Args)]
pub struct Restore {
    /// What `pg_dump --format=custom` wrote.
    #[arg(value_name = "FILE")]
    pub backup: PathBuf,

    #[command(flatten)]
    pub private: PrivateOptions,
}

pub fn run(Restore { backup, private }: &Restore) -> anyhow::Result<()> {
    let mut start = Vec::new();
    File::open(backup)
        .and_then(|file| file.take(5).read_to_end(&mut start))
        .with_context(|| format!("cannot read {}", backup.display()))?;
    ensure!(start == b"PGDMP", "{} was not written by `pg_dump --format=custom`", backup.display());

    let options = private.for_cluster();
    let (cluster, data_dir) = (Cluster::start(&options)?, options.data_dir.display());
    let url = cluster.url("postgres");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    ensure!(
        !runtime.block_on(store::has_tables(&url))?,
        "{data_dir} already holds a database. Move that directory aside, or choose another"
    );

    let program = cluster.bin_dir().join("pg_restore");
    let status = Command::new(&program)
        .args(["--single-transaction", "--no-owner", "--no-privileges", "--dbname", &url, "--"])
        .arg(backup)
        .status()
        .with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(status.success(), "pg_restore failed, and nothing was restored");
    println!("restored into {data_dir}");
    Ok(())
}
