//! `edgewise analysis on|off`. The switch is in the database, so it reaches every node at once and
//! outlasts restarts.

use anyhow::Context;
use clap::{Args, ValueEnum};

use super::private_database::PrivateOptions;

#[derive(Args)]
pub struct Switch {
    #[arg(value_name = "on|off")]
    position: Position,

    /// The server's database. Without it, the private one of the server that is running.
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,

    #[command(flatten)]
    private: PrivateOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Position {
    On,
    Off,
}

pub fn run(switch: Switch) -> anyhow::Result<()> {
    let url = switch.database_url.map(Ok).unwrap_or_else(|| {
        let data_dir = switch.private.for_cluster().data_dir;
        std::fs::read_to_string(data_dir.join("url"))
            .with_context(|| format!("no server is running on {}", data_dir.display()))
    })?;
    let is_on = switch.position == Position::On;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(store::fair_play::switch_analysis(url.trim(), is_on))?;
    println!("analysis is {}", if is_on { "on" } else { "off" });
    Ok(())
}
