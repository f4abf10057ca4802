//! Playing an experiment's games.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use model::games::{Game, Kind};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::bot::Bot;
use crate::experiment::find;
use crate::played::Played;
use crate::{Error, Experiment, Report};

/// Plays the games. After each, `progress` is told how many have finished.
pub fn simulate(experiment: &Experiment, progress: &(dyn Fn(u64) + Sync)) -> Result<Report, Error> {
    let games = Kind::ALL.map(|game| (game.into(), game));
    let (name, game) = find("game", &experiment.game, games.into())?;
    experiment.check_counts()?;
    let opening = experiment.opening(game)?;
    let bots = experiment.bots(game, opening.seats())?;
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

    let levels = Vec::from_iter(bots.iter().map(|bot| bot.name()));
    let games = finished.into_inner().expect("no game has failed");
    Ok(Report::of(experiment, name, &*opening, &levels, &games))
}

/// A game depends on the seed and its own number alone, whichever thread plays it.
fn play_one(experiment: &Experiment, mut game: Box<dyn Game>, bots: &[Bot], number: u64) -> Played {
    let series: u64 = Xoshiro256PlusPlus::seed_from_u64(experiment.seed).random();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(series ^ number);
    let shift = if experiment.rotate { number as usize % bots.len() } else { 0 };
    let (mut actions, mut rule_changes, mut history) = (0, 0, DefaultHasher::new());
    // Where several seats may act, the quickest is drawn by lot.
    while let Some(&seat) = game.to_move().choose(&mut random) {
        let bot = bots[(seat + bots.len() - shift) % bots.len()];
        let action = bot.choose(&*game, seat, experiment.nodes, &mut random);
        let consequences = game.play(seat, &action).expect("a bot chooses a legal move");
        rule_changes += u64::from(consequences.rules.is_some());
        (seat, action.text()).hash(&mut history);
        actions += 1;
    }
    let ending = game.outcome().expect("nobody may act only at the end");
    Played {
        ending,
        phases: game.phase().map(Into::into),
        shift,
        actions,
        rule_changes,
        fingerprint: history.finish(),
    }
}
