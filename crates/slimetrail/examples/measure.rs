//! Takes the measurements that `docs/solver.md` reports.

use std::time::{Duration, Instant};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rustix::time::{ClockId, clock_gettime};
use serde_json::json;
use slimetrail::{
    BASELINE_DEPTH, Budget, Game, Level, Move, Verdict, analyse, baseline_move, choose_move, solve,
};

const USAGE: &str = "usage: measure cold VARIANT BOARD THREADS MIB SECONDS
       measure levels|analysis|wins VARIANT BOARD COUNT NODES
       measure solver|baseline VARIANT BOARD GAMES MS
BOARD is a square board's side, or as in hex11.";

/// What the solver alone gets for a move, as on the server.
const RIVALS_TIME: Duration = Duration::from_secs(1);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [what, variant, board, numbers @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let numbers = numbers.iter().map(|text| text.parse()).collect::<Result<Vec<u64>, _>>()?;
    let (kind, side) = board.split_at(board.find(char::is_numeric).ok_or(USAGE)?);
    let (kind, side) = (if kind.is_empty() { "square" } else { kind }, side.parse::<u32>()?);
    let board = json!({"type": kind, "width": side, "height": side});
    let start = Game::new(serde_json::from_value(json!({"variant": variant, "board": board}))?)?;
    match (what.as_str(), &numbers[..]) {
        ("cold", &[threads, mib, seconds]) => cold(&start, threads, mib, seconds),
        ("levels", &[count, nodes]) => levels(&start, count, &Budget::nodes(nodes)),
        ("analysis", &[count, nodes]) => analysis(&start, count, &Budget::nodes(nodes)),
        ("wins", &[count, nodes]) => wins(&start, count, &Budget::nodes(nodes)),
        ("solver", &[games, ms]) => versus(&start, games, ms, |game, seed| {
            best_within(game, seed, RIVALS_TIME, Budget::nodes(u64::MAX).without_guesses())
        }),
        ("baseline", &[games, ms]) => {
            versus(&start, games, ms, |game, seed| baseline_move(game, BASELINE_DEPTH, seed));
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// Solves the opening position without the book.
fn cold(start: &Game, threads: u64, mib: u64, seconds: u64) {
    let began = Instant::now();
    let in_time = |_| began.elapsed().as_secs() < seconds;
    let budget = Budget::nodes(u64::MAX).threads(threads as usize).memory((mib as usize) << 20);
    let solved = solve(start, &budget.without_book().watch(&in_time));
    println!("{} nodes in {:.2?}: {}", solved.nodes, began.elapsed(), json!(solved));
}

fn after(game: &Game, step: &Move) -> Game {
    let mut next = game.clone();
    next.play(game.to_move().expect("the game goes on"), step).expect("the move is legal");
    next
}

/// A game still in progress after this many random moves.
fn random_opening(start: &Game, moves: usize, random: &mut impl Rng) -> Game {
    loop {
        let step = |game: Game, _| Some(after(&game, game.legal_moves().choose(random)?));
        if let Some(game) = (0..moves).try_fold(start.clone(), step)
            && game.outcome().is_none()
        {
            return game;
        }
    }
}

/// Each level against the one below, changing seats every game.
fn levels(start: &Game, games: u64, budget: &Budget) {
    for pair in Level::ALL.windows(2) {
        let (mut wins, mut distinct) = ([0; 2], std::collections::HashSet::new());
        for seed in 0..games {
            let (mut game, stronger) = (start.clone(), seed as usize % 2);
            while let Some(seat) = game.to_move() {
                let step = choose_move(&game, pair[usize::from(seat == stronger)], seed, budget);
                game = after(&game, &step.expect("the game goes on"));
            }
            wins[stronger] += u64::from(game.outcome().is_some_and(|it| it.winners == [stronger]));
            distinct.insert(game.state().slime);
        }
        let ([blue, red], distinct) = (wins, distinct.len());
        let share = 100.0 * (blue + red) as f64 / games as f64;
        println!(
            "{:?} against {:?}: {share:.1}% ({blue} as Blue, {red} as Red; {distinct} distinct games)",
            pair[1], pair[0]
        );
    }
}

/// The time is this thread's own, so that other work on the machine takes none of it.
fn best_within(game: &Game, seed: u64, time: Duration, budget: Budget) -> Option<Move> {
    let used = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
    let deadline = used() + time;
    choose_move(game, Level::Best, seed, &budget.watch(&|_| used() < deadline))
}

/// `Best` against a rival, changing seats every game.
fn versus(start: &Game, games: u64, ms: u64, rival: impl Fn(&Game, u64) -> Option<Move>) {
    let (mut wins, mut distinct) = ([0; 2], std::collections::HashSet::new());
    for seed in 0..games {
        let (mut game, own_seat) = (start.clone(), seed as usize % 2);
        while let Some(seat) = game.to_move() {
            let step = match seat == own_seat {
                true => {
                    best_within(&game, seed, Duration::from_millis(ms), Budget::nodes(u64::MAX))
                }
                false => rival(&game, seed),
            };
            game = after(&game, &step.expect("the game goes on"));
        }
        wins[own_seat] += u64::from(game.outcome().is_some_and(|it| it.winners == [own_seat]));
        distinct.insert(game.state().slime);
        let ([blue, red], distinct) = (wins, distinct.len());
        println!(
            "{} of {} ({blue} as Blue, {red} as Red; {distinct} distinct games)",
            blue + red,
            seed + 1
        );
    }
}

#[derive(Default)]
struct Worst {
    nodes: u64,
    time: Duration,
}

/// Analyses random positions after each number of moves.
fn analysis(start: &Game, positions: u64, budget: &Budget) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for moves in 0..=15 {
        let (mut worst, mut incomplete) = (Worst::default(), 0);
        for _ in 0..positions {
            let game = random_opening(start, moves, &mut random);
            let began = Instant::now();
            let analysis = analyse(&game, budget);
            worst.time = worst.time.max(began.elapsed());
            worst.nodes = worst.nodes.max(analysis.nodes);
            incomplete += u64::from(analysis.moves.iter().any(|it| it.outcome == Verdict::Unknown));
        }
        let Worst { nodes, time } = worst;
        println!("after {moves} moves: {incomplete} incomplete, at most {nodes} nodes, {time:.0?}");
    }
}

/// Gives the best level won positions, 0 to 15 random moves in, against itself and against `Hard`.
fn wins(start: &Game, positions: u64, budget: &Budget) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let (mut lost, mut slowest) = (0, Duration::ZERO);
    for seed in 0..positions {
        let mut game = loop {
            let game = random_opening(start, seed as usize / 2 % 16, &mut random);
            if solve(&game, &Budget::nodes(u64::MAX)).outcome == Verdict::Win {
                break game;
            }
        };
        let (winner, rival) = (game.to_move(), [Level::Best, Level::Hard][seed as usize % 2]);
        while let Some(seat) = game.to_move() {
            let level = if Some(seat) == winner { Level::Best } else { rival };
            let began = Instant::now();
            let step = choose_move(&game, level, seed, budget).expect("the game goes on");
            slowest = slowest.max(began.elapsed());
            game = after(&game, &step);
        }
        lost += u64::from(game.outcome().and_then(|it| it.winners.first().copied()) != winner);
    }
    println!("{lost} of {positions} won positions not won; slowest move {slowest:.0?}");
}
