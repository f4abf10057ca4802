//! `loadgen neighbours`: how ordinary players fare while one user, within the default limits, does
//! each of the costliest things that can be done.

mod bystanders;
mod costs;
mod inputs;
mod matches;
mod rogue;
mod server;
mod tournaments;

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use bystanders::{Bystanders, Timings};
use clap::{Args, ValueEnum, value_parser};
use costs::Costs;
use rand::rngs::StdRng;
use rogue::{Mischief, Rogue};
use serde::Serialize;
use server::Server;
use tournaments::Events;

use crate::stats::Errors;
use crate::{progress, seconds};

#[derive(Args)]
pub struct Options {
    /// The `edgewise` binary. It is started afresh for each case, on DATABASE_URL or else on a
    /// database that is thrown away. Without it, nothing is cold and memory is not measured.
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,

    /// The cases to run; all by default.
    #[arg(long, value_delimiter = ',')]
    cases: Vec<Case>,

    /// Ordinary matches. An eighth of them are Graphomic for eight players, over HTTP.
    #[arg(long, default_value_t = 64, value_parser = value_parser!(u32).range(1..))]
    matches: u32,

    /// How long to measure each case, and the quiet before it.
    #[arg(long, default_value = "10", value_parser = seconds)]
    seconds: Duration,

    /// Divides the sizes of events, matches and crowds, for a quick trial.
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=100))]
    shrink: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Case {
    /// Does nothing, to show how much the figures vary by themselves.
    Nothing,
    /// Pairs public online events of 5,000 on the largest graph, one after another.
    LargeRounds,
    /// Asks 100 times for a crosstable of 50,000, and reads none of it.
    UnreadReports,
    /// The same, with a change to the event before each request.
    UnreadEditions,
    /// Reads a crosstable of 1,000 from 50 clients.
    #[value(name = "readers-1000")]
    #[serde(rename = "readers-1000")]
    Readers1000,
    /// The same for 10,000.
    #[value(name = "readers-10000")]
    #[serde(rename = "readers-10000")]
    Readers10000,
    /// Polls a crosstable of 50,000 from 50 clients that have it already.
    Polling,
    /// Asks for a crosstable of 10,000 from 100 clients at once, just after a restart.
    ColdEvent,
    /// Lists and reads a costly match of 4,000 moves and an import of it, just after a restart.
    CostlyReads,
    /// Plays 64 costly matches as fast as moves are confirmed.
    CostlyPlay,
    /// Imports the costly match again and again.
    Imports,
    /// Leaves as many hot-seat matches running on a phase clock of 100 ms as it may.
    SelfPlay,
    /// Does the same with tables of 16 bots.
    BotsAlone,
    /// Sends 30 challenges on large graphs to a player whose feed connects again and again.
    Challenges,
    /// Reads pages of 1,000 matches from 50 clients.
    LargePages,
    /// Sends pings on 100 sockets as fast as they are answered.
    Messages,
    /// Plays as fast as it may before 1,000 spectators of its own.
    Crowd,
    /// Signs up 2,000 players from 50 clients.
    SignUps,
}

#[derive(Serialize)]
struct Row {
    case: Case,
    quiet: Timings,
    disturbed: Timings,
    /// The server's peak, with what it took to set the case up.
    memory_mib: Option<u64>,
    /// What the one user was answered, by status or by type of message.
    answers: BTreeMap<String, u64>,
}

#[derive(Serialize)]
pub struct Report {
    rows: Vec<Row>,
    /// Measured only when all cases run.
    costs: Option<Costs>,
    errors: Errors,
}

pub async fn run(url: &str, options: &Options, random: &mut StdRng) -> Result<Report> {
    let mut server = Server::start(options.server.as_deref(), url)?;
    let cases = if options.cases.is_empty() { Case::value_variants() } else { &options.cases };
    let (mut rows, mut errors, mut events) = (Vec::new(), Errors::default(), Events::default());
    let bar = progress::bar("cases", cases.len());
    for &case in cases {
        bar.set_message(case.to_string());
        let measured = measure(case, &mut server, &mut events, options, random);
        let (row, its_errors) = measured.await.with_context(|| format!("in the case {case}"))?;
        rows.push(row);
        errors.add(&case.to_string(), its_errors);
        bar.inc(1);
    }
    let costs = match options.cases.is_empty() {
        true => Some(costs::measure(&mut server, &mut events, options.shrink as usize).await?),
        false => None,
    };
    Ok(Report { rows, costs, errors })
}

async fn measure(
    case: Case,
    server: &mut Server,
    events: &mut Events,
    options: &Options,
    random: &mut StdRng,
) -> Result<(Row, Errors)> {
    server.restart()?;
    let rogue = Rogue::sign_up(server.api()?, options.shrink as usize).await?;
    let mischief = prepare(case, &rogue, events).await?;
    let setting_up = server.peak_memory_mib();
    if matches!(case, Case::ColdEvent | Case::CostlyReads) {
        server.restart()?;
    }
    let bystanders = Bystanders::start(&server.api()?, options.matches as usize, random).await?;
    let quiet = bystanders.time(options.seconds).await;
    let making_mischief = rogue.unleash(server.api()?, mischief, options.seconds);
    let disturbed = bystanders.time(options.seconds).await;
    let (answers, mut errors) = making_mischief.await?;
    errors.add("bystanders", bystanders.stop().await);
    let memory_mib = setting_up.max(server.peak_memory_mib());
    Ok((Row { case, quiet, disturbed, memory_mib, answers }, errors))
}

async fn prepare(case: Case, rogue: &Rogue, events: &mut Events) -> Result<Mischief> {
    Ok(match case {
        Case::Nothing => rogue::mischief(async |_| Ok(())),
        Case::LargeRounds => tournaments::pair_large_rounds(),
        Case::UnreadReports => {
            tournaments::leave_unread(events.paired(rogue, 50_000).await?, false)
        }
        Case::UnreadEditions => {
            tournaments::leave_unread(events.paired(rogue, 50_000).await?, true)
        }
        Case::Readers1000 => {
            tournaments::read_crosstable(rogue, events.played(rogue, 1_000).await?, 50).await?
        }
        Case::Readers10000 => {
            tournaments::read_crosstable(rogue, events.played(rogue, 10_000).await?, 50).await?
        }
        Case::Polling => tournaments::poll(events.paired(rogue, 50_000).await?),
        Case::ColdEvent => {
            tournaments::read_crosstable(rogue, events.played(rogue, 10_000).await?, 100).await?
        }
        Case::CostlyReads => matches::read_costly(rogue).await?,
        Case::CostlyPlay => matches::play_costly(),
        Case::Imports => matches::import_costly(),
        Case::SelfPlay => matches::leave_running(0),
        Case::BotsAlone => matches::leave_running(16),
        Case::Challenges => matches::challenge(),
        Case::LargePages => matches::read_large_pages(),
        Case::Messages => matches::flood_with_pings(),
        Case::SignUps => rogue::sign_up_many(),
        Case::Crowd => matches::play_to_a_crowd(),
    })
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().as_ref().map_or("", |value| value.get_name()))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:16}{:>26}{:>26}{:>10}  the one user's answers",
            "p99 in ms", "a move", "a page of the list", "memory"
        )?;
        for Row { case, quiet, disturbed, memory_mib, answers } in &self.rows {
            let compared = |quiet: f64, disturbed: f64| {
                format!("{quiet:.1} to {disturbed:.1}, {:.1}×", disturbed / quiet)
            };
            let moves = compared(quiet.move_ms.p99, disturbed.move_ms.p99);
            let pages = compared(quiet.page_ms.p99, disturbed.page_ms.p99);
            let memory = memory_mib.map_or("unknown".into(), |mib| format!("{mib} MiB"));
            let answers: Vec<_> =
                answers.iter().map(|(answer, count)| format!("{count} × {answer}")).collect();
            write!(f, "\n{case:16}{moves:>26}{pages:>26}{memory:>10}  {}", answers.join(", "))?;
        }
        self.costs.iter().try_for_each(|costs| write!(f, "\n{costs}"))
    }
}

impl crate::Report for Report {
    fn errors(&self) -> &Errors {
        &self.errors
    }
}
