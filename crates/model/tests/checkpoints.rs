//! A match that is resumed from a checkpoint is the match that its log replays to, and plays on the same.

use model::games::Kind;
use model::matches::{Document, Entry, Event, Match, Names, Step, Terms};
use model::prelude::*;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use uuid::Uuid;

const MOST_EVENTS: u32 = 60;

fn created(game: Kind, rules: &Raw) -> Match {
    let is_phased = game.start(Some(rules)).unwrap().is_simultaneous();
    let clock =
        if is_phased { json!({"phase_ms": 60_000}) } else { json!({"initial_ms": 600_000}) };
    let clock = Some(serde_json::from_value(clock).unwrap());
    let mut setup =
        Terms { game, rules: Some(rules.clone()), clock, rated: false }.setup().unwrap();
    setup.seats.fill(Some(Uuid::max().into()));
    setup.limit_moves(300_000);
    Match::create(Uuid::nil().into(), Time::default(), Arc::new(setup)).unwrap()
}

fn random_event(state: &Match, random: &mut StdRng) -> Event {
    let seat = *state.to_move.choose(random).unwrap();
    match random.random_range(0..40) {
        0 => Event::Resigned { seat },
        1 => Event::TimeReturned { ms: 500 },
        2..=4 => Event::DrawOffered { seat },
        other => {
            let action = state.game.pick_move(seat, &mut |count| random.random_range(0..count));
            Event::Move { seat, action, forced: other == 5 }
        }
    }
}

/// What clients see, and what they do not.
fn everything(state: &Match) -> Value {
    let unseen = (state.checkpoint(), state.wake_at(), state.game.likeness());
    json!([Document::new(state, &Names::default()), unseen])
}

#[test]
fn every_version_of_every_preset_resumes_as_it_was() {
    let mut random = StdRng::seed_from_u64(14);
    let presets =
        Kind::ALL.into_iter().flat_map(|game| game.presets().iter().map(move |it| (game, it)));
    for (game, preset) in presets.flat_map(|preset| [preset; 3]) {
        let opening = created(game, &preset.rules);
        let (mut replayed, mut resumed) = (opening.clone(), opening.clone());
        while !replayed.status.is_over() && replayed.version < MOST_EVENTS {
            let entry = Entry::new(
                replayed.version + 1,
                replayed.updated_at + 700,
                random_event(&replayed, &mut random),
            );
            replayed.replay(&entry).unwrap();
            let played_on = Step::take(&resumed, entry).unwrap().after;
            resumed = opening
                .resume(played_on.version, played_on.updated_at, played_on.checkpoint().text())
                .unwrap();
            assert_eq!(everything(&resumed), everything(&replayed), "{}", preset.name);
        }
    }
}

#[test]
fn a_checkpoint_of_another_game_is_not_read() {
    let start = |game, rules: Value| created(game, &Raw::of(&rules));
    let mut large = start(
        Kind::Slimetrail,
        json!({"board": {"type": "square", "width": 20, "height": 20}, "start": "s19", "goals": [["a1"], ["a2"]]}),
    );
    let event = Event::Move { seat: 0, action: Raw::of(&json!({"to": "t19"})), forced: false };
    large.replay(&Entry::new(2, Time::default(), event)).unwrap();
    let all = [
        start(Kind::Slimetrail, json!({})),
        start(Kind::Graphomic, json!({"players": 2})),
        start(Kind::Graphomic, json!({"players": 2, "neutrals": 1})),
    ];
    for (opening, other) in [(&all[0], &large), (&all[0], &all[1]), (&all[1], &all[2])] {
        assert!(opening.resume(2, Time::default(), other.checkpoint().text()).is_none());
    }
}
