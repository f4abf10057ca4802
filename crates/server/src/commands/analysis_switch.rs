//! `edgewise analysis on|off`. The switch is in the database, so it reaches every node at once and
//! outlasts restarts.

use clap::{Args, ValueEnum};

use super::server_database::ServerDatabase;

#[derive(Args)]
pub struct Switch {
    #[arg(value_name = "on|off")]
    position: Position,

    #[command(flatten)]
    database: ServerDatabase,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Position {
    On,
    Off,
}

pub fn run(switch: Switch) -> anyhow::Result<()> {
    let url = switch.database.url()?;
    let is_on = switch.position == Position::On;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(store::fair_play::switch_analysis(&url, is_on))?;
    println!("analysis is {}", if is_on { "on" } else { "off" });
    Ok(())
}
