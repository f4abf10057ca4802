//! Refusals as JSON, and the names in them.

use serde_json::json;
use tournament::{Entrant, Settings, Tiebreak, Tournament};

use crate::support::{event, favourite, pair, play, with};

#[test]
fn settings_and_entrants_name_the_key_at_fault() {
    let twice = with(Settings::swiss(3), |it| it.tiebreaks = vec![Tiebreak::BuchholzCut1; 2]);
    assert_eq!(
        json!(Tournament::new(twice).unwrap_err()),
        json!({"reason": "tiebreak_repeated", "key": "tiebreaks", "tiebreak": "BH/C1"})
    );
    assert_eq!(
        json!(Entrant::new("a".repeat(201)).checked().unwrap_err()),
        json!({"reason": "entrant_detail_too_long", "key": "name", "most": 200})
    );
}

#[test]
fn an_open_round_lists_its_tables() {
    let mut event = event(Settings::swiss(2), 4);
    pair(&mut event);
    let refusal = event.finish().unwrap_err();
    assert_eq!(json!(refusal), json!({"reason": "round_still_open", "round": 1, "tables": [1, 2]}));
    assert!(refusal.names().is_empty());
}

#[test]
fn both_names_of_a_rematch_are_renamed() {
    let mut event = event(Settings::swiss(2), 4);
    let met = play(&mut event, favourite).tables.remove(0);
    let next = pair(&mut event).tables.concat();
    let place = next.iter().position(|&entrant| entrant == met[0]).unwrap();
    let refusal = event.swap(next[place ^ 1], met[1]).unwrap_err();

    let [name, other] = [met[1], met[0]].map(|it| event.entrant(it).unwrap().name.as_str());
    assert_eq!(refusal.names(), [name, other]);
    let renamed = refusal.rename(|old| if old == name { "Ana" } else { "Rui" }.into());
    assert_eq!(renamed.to_string(), "Ana and Rui already met in round 1");
    assert_eq!(
        json!(renamed),
        json!({"reason": "swap_makes_rematch", "name": "Ana", "other_name": "Rui", "round": 1})
    );
}
