//! `edgewise solve`: the Slimetrail solver at the command line.

use std::fs;
use std::fs::File;
use std::io::{BufReader, BufWriter, Write, stdout};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Args;
use clap::builder::BoolishValueParser;
use model::json::with_plain_integers;
use slimetrail::{Analysis, Budget, Game, Move, Verdict};

const SECONDS_BETWEEN_REPORTS: u64 = 2;

#[derive(Args)]
pub struct Solve {
    /// The moves played so far, such as `d4 c5`, or `d4 swap c5` under the pie rule.
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,

    /// The rules, as for a new match.
    #[arg(long, env = "EDGEWISE_SOLVE_RULES", default_value = "{}", value_name = "JSON")]
    rules: String,

    /// Find the result of every legal move as well.
    #[arg(long, env = "EDGEWISE_SOLVE_EACH_MOVE", group = "task", value_parser = BoolishValueParser::new())]
    each_move: bool,

    /// Write the winner's strategy to this file.
    #[arg(long, env = "EDGEWISE_SOLVE_STRATEGY", group = "task", value_name = "FILE")]
    strategy: Option<PathBuf>,

    /// Check a written strategy against every reply, and solve nothing.
    #[arg(long, env = "EDGEWISE_SOLVE_CHECK", group = "task", conflicts_with_all = ["moves", "rules"], value_name = "FILE")]
    check: Option<PathBuf>,

    /// Solve the opening book's positions afresh, and write the book to this file.
    #[arg(long, env = "EDGEWISE_SOLVE_WRITE_BOOK", group = "task", conflicts_with_all = ["moves", "rules"], value_name = "FILE")]
    write_book: Option<PathBuf>,

    /// Search without the opening book.
    #[arg(long, env = "EDGEWISE_SOLVE_NO_BOOK", value_parser = BoolishValueParser::new())]
    no_book: bool,

    /// Give up after this long.
    #[arg(long, env = "EDGEWISE_SOLVE_SECONDS", value_parser = super::values::seconds, value_name = "SECONDS")]
    seconds: Option<Duration>,

    /// Give up after this many nodes.
    #[arg(long, env = "EDGEWISE_SOLVE_NODES", value_name = "N")]
    nodes: Option<u64>,

    /// The memory for remembering positions.
    #[arg(long, env = "EDGEWISE_SOLVE_MEMORY", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..=1 << 20), value_name = "MIB")]
    memory: u32,

    /// Threads that search [default: one for each core].
    #[arg(long, env = "EDGEWISE_SOLVE_THREADS", value_parser = clap::value_parser!(u16).range(1..=1024), value_name = "N")]
    threads: Option<u16>,
}

pub fn run(options: &Solve) -> anyhow::Result<()> {
    if let Some(path) = &options.check {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        let proof = slimetrail_check::check(BufReader::new(file))
            .with_context(|| format!("{} proves nothing", path.display()))?;
        return Ok(writeln!(stdout(), "{proof}")?);
    }

    let progress = Progress { began: Instant::now(), limit: options.seconds, reports: 0.into() };
    let go_on = |nodes| progress.go_on(nodes);
    let budget = options.budget().watch(&go_on);
    if let Some(path) = &options.write_book {
        return write_whole(path, |file| {
            let book = slimetrail::build_book(&budget).context("the budget ran out")?;
            Ok(file.write_all(&book)?)
        });
    }

    let game = options.position()?;
    let seat = game.to_move().context("the game is over after these moves")?;
    let analysis = match &options.strategy {
        Some(path) => {
            write_whole(path, |file| Ok(slimetrail::write_strategy(&game, &budget, file)?))?
        }
        None if options.each_move => slimetrail::analyse(&game, &budget),
        None => slimetrail::solve(&game, &budget),
    };
    let mut out = stdout();
    writeln!(out, "{}", headline(&analysis, game.side_of(seat)))?;
    for choice in analysis.moves.iter().filter(|_| options.each_move) {
        writeln!(out, "  {}  {}", choice.step, choice.outcome.as_str())?;
    }
    let seconds = progress.began.elapsed().as_secs_f64();
    Ok(writeln!(out, "{} nodes in {seconds:.2} s", analysis.nodes)?)
}

impl Solve {
    fn budget<'a>(&self) -> Budget<'a> {
        let budget = Budget::nodes(self.nodes.unwrap_or(u64::MAX))
            .memory((self.memory as usize).saturating_mul(1 << 20))
            .threads(self.threads.map_or_else(crate::compute::cores, usize::from));
        if self.no_book { budget.without_book() } else { budget }
    }

    fn position(&self) -> anyhow::Result<Game> {
        let rules = serde_json::from_str(&with_plain_integers(&self.rules)).context("--rules")?;
        let mut game = Game::new(rules).context("--rules")?;
        for (number, name) in (1..).zip(&self.moves) {
            // A graph may have a vertex called `swap`, so a step is tried first.
            let listed = game.legal_moves().into_iter().find(|step| step.to_string() == *name);
            game.play(game.to_move().unwrap_or(0), &listed.unwrap_or_else(|| Move::new(name)))
                .with_context(|| format!("move {number}"))?;
        }
        Ok(game)
    }
}

fn headline(analysis: &Analysis, side: usize) -> String {
    let colour = if side == 0 { "Blue" } else { "Red" };
    let keeps_it = analysis.moves.iter().any(|choice| choice.outcome == analysis.outcome);
    let best = analysis.best.as_ref().filter(|_| keeps_it);
    let by = best.map(|step| format!(", by {step}")).unwrap_or_default();
    match analysis.outcome {
        Verdict::Win => format!("{colour} to move wins{by}"),
        Verdict::Draw => format!("{colour} to move draws{by}"),
        Verdict::Loss => format!("{colour} to move loses"),
        Verdict::Unknown => format!("{colour} to move: unknown, because the budget ran out"),
    }
}

/// Leaves an existing file alone unless the new one is complete.
fn write_whole<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let partial = path.with_added_extension("partial");
    let written = File::create(&partial).map_err(anyhow::Error::from).and_then(|file| {
        let mut file = BufWriter::new(file);
        let filled = fill(&mut file)?;
        file.flush()?;
        fs::rename(&partial, path)?;
        Ok(filled)
    });
    written
        .inspect_err(|_| _ = fs::remove_file(&partial))
        .with_context(|| format!("{} was not written", path.display()))
}

struct Progress {
    began: Instant,
    limit: Option<Duration>,
    reports: AtomicU64,
}

impl Progress {
    fn go_on(&self, nodes: u64) -> bool {
        let elapsed = self.began.elapsed();
        let due = elapsed.as_secs() / SECONDS_BETWEEN_REPORTS;
        if self.reports.fetch_max(due, Ordering::Relaxed) < due {
            let seconds = elapsed.as_secs();
            eprintln!("{seconds} s: {nodes} nodes, {} a second", nodes / seconds);
        }
        self.limit.is_none_or(|limit| elapsed < limit)
    }
}
