//! The lab as a command.

use std::io::Write;

use clap::Args;
use clap::builder::BoolishValueParser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{Error, Experiment, simulate};

/// Play bots against each other under any rules, and report how the games went.
#[derive(Args, Clone, Debug)]
pub struct Options {
    /// What to play.
    #[command(flatten)]
    pub experiment: Experiment,

    /// Print the report as JSON.
    #[arg(long, env = "EDGEWISE_SIMULATE_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
}

/// Runs the experiment and prints its report. Progress goes to standard error, if that is a terminal.
pub fn run(options: &Options) -> Result<(), Error> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(options.experiment.games);
    bar.set_style(style.expect("the template is valid"));
    let report = simulate(&options.experiment, &|finished| bar.set_position(finished));
    bar.finish_and_clear();

    let (report, mut out) = (report?, std::io::stdout().lock());
    if options.json {
        serde_json::to_writer_pretty(&mut out, &report).map_err(std::io::Error::from)?;
        writeln!(out)?;
    } else {
        write!(out, "{report}")?;
    }
    Ok(())
}
