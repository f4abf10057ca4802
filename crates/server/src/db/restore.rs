//! `edgewise restore`. The private PostgreSQL otherwise runs only under a server, which would
//! create its tables before `pg_restore` could.

use std::fs::File;
use std::io::Read;
use std::process::Command;

use anyhow::{Context, ensure};
use private_postgres::Cluster;
use sqlx::{Connection, PgConnection};

use crate::cli::Restore;

pub fn restore(Restore { backup, private }: &Restore) -> anyhow::Result<()> {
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
        !runtime.block_on(has_tables(&url))?,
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

async fn has_tables(url: &str) -> sqlx::Result<bool> {
    let sql = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'public')";
    sqlx::query_scalar(sql).fetch_one(&mut PgConnection::connect(url).await?).await
}
