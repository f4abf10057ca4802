//! A match's rules are part of its state, so a move may change them.

use std::time::Duration;

use model::games::{Consequences, Game, GoOn, Kind, LegalMoves, Level, Likeness, Outcome};
use model::matches::{Document, Entry, Event, Match, Names, Patch, Step, Terms};
use model::prelude::*;
use serde_json::json;
use uuid::Uuid;

/// A game for one, in which each move is the new rules.
#[derive(Clone)]
struct Decree;

impl Game for Decree {
    fn play(&mut self, _: usize, action: &Raw) -> Result<Consequences> {
        Ok(Consequences { rules: Some(action.clone()), ..Consequences::default() })
    }

    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(Self)
    }

    fn state(&self) -> Raw {
        Raw::of(&json!({}))
    }

    fn state_patch(&self, _: &dyn Game) -> Vec<json_patch::PatchOperation> {
        Vec::new()
    }

    fn to_move(&self) -> Vec<usize> {
        vec![0]
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn seats(&self) -> usize {
        unreachable!()
    }
    fn rules(&self) -> Raw {
        unreachable!()
    }
    fn legal_moves(&self, _: usize) -> LegalMoves {
        unreachable!()
    }
    fn resign(&mut self, _: usize) -> Result<Consequences> {
        unreachable!()
    }
    fn checkpoint(&self) -> Raw {
        unreachable!()
    }
    fn resume(&self, _: &str) -> Option<Box<dyn Game>> {
        unreachable!()
    }
    fn cost(&self) -> Cost {
        unreachable!()
    }
    fn choose(&self, _: usize, _: Level, _: u64, _: u64, _: GoOn) -> Option<Raw> {
        unreachable!()
    }
    fn pick_move(&self, _: usize, _: &mut dyn FnMut(usize) -> usize) -> Raw {
        unreachable!()
    }
    fn thinking_time(&self) -> Duration {
        unreachable!()
    }
    fn analyse(&self, _: GoOn) -> Raw {
        unreachable!()
    }
    fn likeness(&self) -> Likeness {
        unreachable!()
    }
}

fn started(rules_version: u32) -> Result<Match> {
    let terms = Terms { game: Kind::Slimetrail, rules: None, clock: None, rated: false };
    let mut setup = terms.setup()?;
    setup.seats.fill(Some(Uuid::nil().into()));
    setup.rules_version = rules_version;
    Match::create(Uuid::nil().into(), Time::default(), Arc::new(setup))
}

#[test]
fn new_rules_reach_the_document_and_the_patch() {
    let before = Arc::new(Match { game: Box::new(Decree), ..started(1).unwrap() });
    let event = Event::Move { seat: 0, action: Raw::of(&json!({"new": true})), forced: false };
    let entry = Entry::new(2, Time::default(), event);
    let after = Step::take(&before, entry).unwrap().after;

    let document = |state: &Match| to_value(&Document::new(state, &Names::default()));
    let (mut patched, expected) = (document(&before), document(&after));
    assert_eq!(patched["rules"]["variant"], "classic");
    assert_eq!(expected["rules"], json!({"new": true}));

    let patch = to_value(&Patch { before: Some(before), after, names: Names::default() });
    json_patch::patch(&mut patched, &json_patch::Patch::deserialize(patch).unwrap()).unwrap();
    assert_eq!(patched, expected);
}

#[test]
fn a_match_under_later_rules_is_not_replayed_under_these() {
    assert_eq!(started(2).err().map(|problem| problem.code), Some(Code::Internal));
}
