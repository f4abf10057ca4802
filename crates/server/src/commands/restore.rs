//! `edgewise restore`. It never loads over a database that has tables.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, ensure};
use clap::Args;
use private_postgres::{Client, Cluster};

use super::server_database::ServerDatabase;

#[derive(Args)]
pub struct Restore {
    /// What `edgewise backup` or `pg_dump --format=custom` wrote, or `-` for standard input.
    #[arg(value_name = "FILE")]
    file: PathBuf,

    #[command(flatten)]
    database: ServerDatabase,
}

pub fn run(Restore { file, database }: &Restore) -> anyhow::Result<()> {
    let backup = open(file)?;
    let options = database.private.for_cluster();
    let bin_dir = options.bin_dir.as_deref();
    if let Some(url) = database.external_url() {
        let client = Client::external(url, bin_dir)?;
        ensure!(!client.has_tables()?, "{client} already holds tables. Restore into an empty one");
        return load(&client, &client.to_string(), backup);
    }
    let (cluster, data_dir) = (Cluster::start(&options)?, options.data_dir.display().to_string());
    let client = Client::private(&cluster.url("postgres"), bin_dir)?;
    ensure!(
        !client.has_tables()?,
        "{data_dir} already holds a database. Move its `postgres` aside, or choose another directory"
    );
    load(&client, &data_dir, backup)
}

fn open(file: &Path) -> anyhow::Result<Stdio> {
    if file == Path::new("-") {
        return Ok(Stdio::inherit());
    }
    let unreadable = || format!("cannot read {}", file.display());
    // Found out here, a wrong file makes no new cluster. A pipe can be read only once.
    if file.is_file() {
        let mut start = Vec::new();
        let read = File::open(file).and_then(|file| file.take(5).read_to_end(&mut start));
        read.with_context(unreadable)?;
        ensure!(
            start == b"PGDMP",
            "{} was not written by `edgewise backup` or `pg_dump --format=custom`",
            file.display()
        );
    }
    Ok(File::open(file).with_context(unreadable)?.into())
}

fn load(client: &Client, target: &str, backup: Stdio) -> anyhow::Result<()> {
    client.restore(backup).context("nothing was restored")?;
    println!("restored into {target}");
    Ok(())
}
