//! `edgewise puzzles`: makes and grades a collection, or proves one.

use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use clap::Args;
use puzzles::{Collection, Puzzle, Theme};

#[derive(Args)]
pub struct Puzzles {
    /// The same seed gives the same collection.
    #[arg(long, env = "EDGEWISE_PUZZLES_SEED", default_value_t = 1, value_name = "N")]
    seed: u64,

    /// How many puzzles to make of each level and theme.
    #[arg(long, env = "EDGEWISE_PUZZLES_EACH", default_value_t = 24, value_parser = clap::value_parser!(u16).range(1..=1000), value_name = "N")]
    each: u16,

    /// Solve and grade the collection in this file afresh, and make none.
    #[arg(long, env = "EDGEWISE_PUZZLES_CHECK", conflicts_with_all = ["seed", "each"], value_name = "FILE")]
    check: Option<PathBuf>,
}

pub fn run(options: &Puzzles) -> anyhow::Result<()> {
    if let Some(path) = &options.check {
        let count = prove(path).with_context(|| path.display().to_string())?;
        return Ok(writeln!(stdout(), "{count} puzzles proved")?);
    }
    let began = Instant::now();
    let collection = puzzles::generate(options.seed, options.each.into(), |puzzles, odds| {
        let (level, seconds) =
            (puzzles.first().map_or(0, |it| it.level), began.elapsed().as_secs());
        eprintln!("{seconds} s: level {level} has {}; median odds 1 in {odds:.0}", tally(puzzles));
    });
    Ok(write!(stdout(), "{collection}")?)
}

fn prove(path: &Path) -> anyhow::Result<usize> {
    let collection: Collection = fs::read_to_string(path)?.parse()?;
    collection.prove()?;
    Ok(collection.puzzles().len())
}

fn tally(puzzles: &[Puzzle]) -> String {
    let count = |theme| puzzles.iter().filter(|puzzle| puzzle.theme == theme).count();
    Theme::ALL.map(|theme| format!("{} {}", count(theme), theme.as_str())).join(", ")
}
