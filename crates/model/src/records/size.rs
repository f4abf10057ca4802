//! How large a record can be, and reading one of that size in bounded memory.

use std::fmt;

use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Record, in_move};
use crate::json;
use crate::prelude::*;

pub const MOST_PLAYERS: usize = 16;
/// The longest match is Graphomic's. In each of 10,000 phases every seat advances, weakens and
/// makes 4 moves, and each of 64 items changes hands, and the phase is ended. Every seat makes or votes
/// on each of 5,000 proposals. Then the seats resign.
const MOST_ACTIONS: usize = 10_000 * (MOST_PLAYERS * 6 + 64 + 1) + 5_001 * MOST_PLAYERS;
/// Such a match fits in an export, with the longest traversals and names of items.
pub const LARGEST_RECORD: usize = 320 << 20;
const LARGEST_ACTION: usize = 64 << 10;
/// Up to this size a record is read like any request. No record has more beside its actions.
pub const ORDINARY_RECORD: usize = 4 << 20;

pub fn parse(text: &str) -> Result<Record> {
    #[derive(Deserialize)]
    struct Outline<'a> {
        #[serde(borrow)]
        actions: Option<&'a RawValue>,
    }

    let text = text.trim_start_matches('\u{feff}');
    if text.len() <= ORDINARY_RECORD {
        return json::parse(if text.trim_ascii().is_empty() { "{}" } else { text });
    }
    // A parsed value takes many times the room of its text, so the parts are parsed one by one.
    let actions = serde_json::from_str::<Outline>(text).map_err(refusal)?.actions;
    let actions = actions.map(RawValue::get).filter(|it| text.len() - it.len() <= ORDINARY_RECORD);
    let actions = actions.ok_or_else(|| {
        let most = ORDINARY_RECORD >> 20;
        Problem::from(Refusal::RecordHeaderTooLarge { most_mib: most })
    })?;
    let start = actions.as_ptr().addr() - text.as_ptr().addr();
    let rest = json::parse(&[&text[..start], "[]", &text[start + actions.len()..]].concat())?;

    let mut list = serde_json::Deserializer::from_str(actions);
    let actions = list
        .deserialize_seq(UpToTheLimit)
        .map_err(refusal)?
        .ok_or(Refusal::RecordHasTooManyActions { most: MOST_ACTIONS })?;
    let read = |(action, number): (&RawValue, usize)| match action.get() {
        action if action.len() > LARGEST_ACTION => {
            Err(Refusal::ActionTooLarge { number, most_kib: LARGEST_ACTION >> 10 }.into())
        }
        action => json::parse::<Raw>(action).map_err(|problem| in_move(number, problem)),
    };
    Ok(Record { actions: actions.into_iter().zip(1..).map(read).collect::<Result<_>>()?, ..rest })
}

fn refusal(error: serde_json::Error) -> Problem {
    match error.is_data() {
        true => Refusal::WrongShape { cause: error.to_string() }.into(),
        false => json::unreadable(error),
    }
}

/// Gives the text of each action, or `None` if there are too many.
struct UpToTheLimit;

impl<'a> Visitor<'a> for UpToTheLimit {
    type Value = Option<Vec<&'a RawValue>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of actions")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut actions = Some(Vec::new());
        while let Some(action) = list.next_element()? {
            actions.take_if(|actions| actions.len() == MOST_ACTIONS);
            actions.iter_mut().for_each(|actions| actions.push(action));
        }
        Ok(actions)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::games::Kind;
    use crate::records::{ActionType, RecordedAction};
    use crate::time::Time;

    #[test]
    fn the_longest_match_fits() {
        let allows = |rules| Kind::Graphomic.start(Some(&Raw::of(&rules))).is_ok();
        let items = |count, length: usize| {
            let name = |number| format!("{number:0length$}");
            let item = |number| json!({"name": name(number), "price": 0, "holder": 0});
            json!({"items": (0..count).map(item).collect::<Vec<_>>()})
        };
        for (largest, larger) in [
            (json!({"max_phases": 10_000}), json!({"max_phases": 10_001})),
            (json!({"players": 16, "neutrals": 16}), json!({"players": 17})),
            (json!({"players": 2, "neutrals": 30}), json!({"players": 2, "neutrals": 31})),
            (items(64, 32), items(65, 32)),
            (items(1, 32), items(1, 33)),
        ] {
            assert!(allows(largest) && !allows(larger));
        }

        let bytes = |action| {
            let (r#move, at) = (Some(Raw::of(&action)), Some(Time::default()));
            let action =
                RecordedAction { r#move, at, ..RecordedAction::new(ActionType::Move, Some(15)) };
            json::to_text(&action).len() + 1
        };
        let seat = bytes(json!({"type": "fire", "graph": 1, "edges": vec![[31, 31]; 31]}))
            + 3 * bytes(json!({"type": "adapt", "from": 31, "to": 31, "delta": -1, "graph": 1}))
            + 2 * bytes(json!({"type": "weaken", "to": 31, "graph": 1}));
        let item = bytes(json!({"type": "give", "item": "🎲".repeat(32), "to": 31}));
        let phase = 16 * seat + 64 * item + bytes(json!(null));
        // An item that a proposal lists counts as another proposal, and is shorter than one with its votes.
        let changes = json!({
            "own_edges": false, "max_phases": 10_000, "nomic": {"threshold": "unanimous"},
            "bonus": false, "power_bonus": false, "sad_bonus": false, "items": false, "shop": false,
            "points": {"target": 1_000_000_000, "firing": "flood"}, "anti_cycle": false,
            "adventurer": false, "power_debuff": false, "graphs": false,
        });
        let proposal = bytes(json!({"type": "propose", "changes": changes}))
            + 15 * bytes(json!({"type": "vote", "proposal": 5_000, "for": false}));
        let total = 10_000 * phase + 5_000 * proposal + ORDINARY_RECORD;
        assert!(total <= LARGEST_RECORD, "{total}");
    }
}
