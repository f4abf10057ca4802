//! `edgewise backup`.

use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::Args;
use private_postgres::{Client, Cluster};

use super::server_database::ServerDatabase;

#[derive(Args)]
pub struct Backup {
    /// Where to write it, or `-` for standard output.
    #[arg(value_name = "FILE")]
    file: PathBuf,

    #[command(flatten)]
    database: ServerDatabase,
}

pub fn run(Backup { file, database }: &Backup) -> anyhow::Result<()> {
    let options = database.private.for_cluster();
    let bin_dir = options.bin_dir.as_deref();
    if let Some(url) = database.external_url() {
        let client = Client::external(url, bin_dir)?;
        return write(&client, &client.to_string(), file);
    }
    let source = options.data_dir.display().to_string();
    if let Some(url) = Cluster::running_url(&options.data_dir)? {
        return write(&Client::private(&url, bin_dir)?, &source, file);
    }
    let cluster = Cluster::start_existing(&options)?;
    write(&Client::private(&cluster.url("postgres"), bin_dir)?, &source, file)
}

fn write(client: &Client, source: &str, file: &Path) -> anyhow::Result<()> {
    if file == Path::new("-") {
        // A terminal would also garble it on its way to a file, as under `docker compose exec`.
        ensure!(
            !stdout().is_terminal(),
            "standard output is a terminal. Redirect it, and give Docker Compose the flag -T"
        );
        return Ok(client.back_up_to(stdout())?);
    }
    client.back_up(file)?;
    println!("backed up {source} to {}", file.display());
    Ok(())
}
