//! Playing an experiment's games.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::{Ending, Engine};
use crate::experiment::{Bot, find};
use crate::{Error, Experiment, Report};

type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// One finished game.
pub(crate) struct Played {
    pub ending: Ending,
    /// How many seats on from its first each bot sat.
    pub shift: usize,
    pub actions: u64,
    /// Equal for games with the same actions.
    pub fingerprint: u64,
}

/// Plays the games. After each, `progress` is told how many have finished.
pub fn simulate(experiment: &Experiment, progress: &(dyn Fn(u64) + Sync)) -> Result<Report, Error> {
    type Run = fn(&Experiment, Progress) -> Result<Report, Error>;
    let games: Vec<(_, Run)> = vec![
        (slimetrail::Game::NAME, play_all::<slimetrail::Game>),
        (graphomic::Game::NAME, play_all::<graphomic::Game>),
    ];
    let (_, run) = find("game", &experiment.game, games)?;
    experiment.check_counts()?;
    run(experiment, progress)
}

fn play_all<E: Engine>(experiment: &Experiment, progress: Progress) -> Result<Report, Error> {
    let opening: E = experiment.opening()?;
    let bots = experiment.bots::<E>(opening.seats())?;
    let (started, finished) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    let work = || {
        let numbers = std::iter::repeat_with(|| started.fetch_add(1, Relaxed));
        for number in numbers.take_while(|&number| number < experiment.games) {
            let played = play_one(experiment, opening.clone(), &bots, number);
            let mut finished = finished.lock().expect("no other game has failed");
            finished.push(played);
            progress(finished.len() as u64);
        }
    };
    std::thread::scope(|scope| (0..experiment.thread_count()).for_each(|_| _ = scope.spawn(work)));

    let levels = Vec::from_iter(bots.iter().map(|&(name, _)| name));
    let games = finished.into_inner().expect("no game has failed");
    Ok(Report::of(experiment, &opening, &levels, &games))
}

/// A game depends on the seed and its own number alone, whichever thread plays it.
fn play_one<E: Engine>(
    experiment: &Experiment,
    mut game: E,
    bots: &[Bot<E>],
    number: u64,
) -> Played {
    let series: u64 = Xoshiro256PlusPlus::seed_from_u64(experiment.seed).random();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(series ^ number);
    let shift = if experiment.rotate { number as usize % bots.len() } else { 0 };
    let (mut actions, mut history) = (0, DefaultHasher::new());
    // Where several seats may act, the quickest is drawn by lot.
    while let Some(&seat) = game.movers().choose(&mut random) {
        let action = match bots[(seat + bots.len() - shift) % bots.len()] {
            (_, Some(level)) => game.choose(seat, level, random.random(), experiment.nodes),
            (_, None) => {
                let mut moves = game.moves(seat);
                Some(moves.swap_remove(random.random_range(0..moves.len())))
            }
        };
        let action = action.expect("a seat that may act has a move");
        assert!(game.make(seat, &action), "a bot chose an illegal move");
        (seat, action).hash(&mut history);
        actions += 1;
    }
    let ending = game.ending().expect("nobody may act only at the end");
    Played { ending, shift, actions, fingerprint: history.finish() }
}
