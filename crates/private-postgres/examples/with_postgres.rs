//! `with_postgres DATA_DIR COMMAND...` runs a command with `DATABASE_URL` leading to a private cluster.

use std::error::Error;
use std::process::{Command, ExitCode};

use private_postgres::{Cluster, Options};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [data_dir, program, rest @ ..] = arguments.as_slice() else {
        return Err("usage: with_postgres DATA_DIR COMMAND...".into());
    };
    let cluster = Cluster::start(&Options { data_dir: data_dir.into(), ..Options::default() })?;
    let status =
        Command::new(program).args(rest).env("DATABASE_URL", cluster.url("postgres")).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
