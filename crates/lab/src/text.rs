//! A report as text for a terminal.

use std::fmt::{Display, Formatter, Result};

use crate::{Length, Record, Report, Share};

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let Self { game, games, distinct_games, seed, .. } = self;
        let noun = if *games == 1 { "game" } else { "games" };
        writeln!(out, "{games} {noun} of {game} ({distinct_games} distinct), seed {seed}")?;
        for warning in &self.warnings {
            writeln!(out, "Warning: {warning}")?;
        }

        heading(out, "Result")?;
        records(out, "seat", &self.seats)?;
        row(out, "shared win", &self.shared_wins)?;
        row(out, "draw", &self.draws)?;
        if let Some(bots) = &self.bots {
            heading(out, "Wins by bot")?;
            records(out, "bot", bots)?;
        }
        heading(out, "Ending")?;
        for (reason, share) in &self.endings {
            row(out, reason, share)?;
        }

        writeln!(
            out,
            "\n{:<28}{:>8}{:>16}{:>7}{:>8}{:>7}",
            "Length", "mean", INTERVAL, "min", "median", "max"
        )?;
        length(out, "actions", &self.actions)?;
        self.phases.iter().try_for_each(|phases| length(out, "phases", phases))?;
        self.rule_changes.iter().try_for_each(|changes| length(out, "rule changes", changes))
    }
}

const INTERVAL: &str = "95% interval";

fn heading(out: &mut Formatter, title: &str) -> Result {
    writeln!(out, "\n{title:<20}{:>8}{:>8}{INTERVAL:>16}", "games", "share")
}

fn records(out: &mut Formatter, kind: &str, records: &[Record]) -> Result {
    for (number, record) in records.iter().enumerate() {
        let level = record.level.map(|level| format!(" ({level})")).unwrap_or_default();
        write!(out, "{:<20}{}", format!("{kind} {number}{level}"), record.wins)?;
        match record.shared_wins.count {
            0 => writeln!(out)?,
            shared => writeln!(out, "  and {shared} shared")?,
        }
    }
    Ok(())
}

fn row(out: &mut Formatter, label: &str, share: &Share) -> Result {
    writeln!(out, "{label:<20}{share}")
}

impl Display for Share {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let [low, high] = self.interval.map(|end| 100.0 * end);
        let interval = format!("{low:.1}–{high:.1}%");
        write!(out, "{:>8}{:>7.1}%{interval:>16}", self.count, 100.0 * self.share)
    }
}

fn length(out: &mut Formatter, unit: &str, length: &Length) -> Result {
    let Length { mean, min, median, max, .. } = length;
    let interval = length.interval.map(|[low, high]| format!("{low:.1}–{high:.1}"));
    let interval = interval.unwrap_or_default();
    writeln!(out, "{unit:<28}{mean:>8.1}{interval:>16}{min:>7}{median:>8}{max:>7}")
}
