//! What a player is told before choosing, against playing the moves.

use graphomic::Move;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_flood_counts_each_route_and_an_endless_one_shows_its_cycle() {
    let diamond = matrix(5, &[(0, 1, 1), (0, 2, 2), (1, 2, -1), (2, 3, 3), (4, 0, 9)]);
    let trap = matrix(5, &[(0, 1, 1), (1, 1, 2)]);
    let game = game(json!({"points": {}, "neutrals": 2, "graphs": 2, "start": [diamond, trap]}));
    let edge = |from, to, weight, crossings: Option<i64>, on_cycle| json!({"from": from, "to": to, "weight": weight, "crossings": crossings, "on_cycle": on_cycle});
    let flood = [(0, 1, 1, 1), (0, 2, 2, 1), (1, 2, -1, 1), (2, 3, 3, 2)]
        .map(|(from, to, weight, crossings)| edge(from, to, weight, Some(crossings), false));
    let endless = [edge(0, 1, 1, None, false), edge(1, 1, 2, None, true)];
    assert_eq!(
        json!(game.forecasts(0)),
        json!([
            {"move": {"type": "fire", "graph": 0}, "points": 8, "endless": false, "edges": flood},
            {"move": {"type": "fire", "graph": 1}, "points": -10, "endless": true, "edges": endless},
        ])
    );
}

#[test]
fn forecasts_come_true_and_each_action_is_either_listed_or_explained() {
    for mut rng in seeded(60) {
        let mut game = small_game(&mut rng);
        while let Some(&seat) = game.to_move().choose(&mut rng) {
            let (legal, forecasts) = (game.legal_moves(seat), game.forecasts(seat));
            assert_eq!(
                forecasts.len(),
                legal.iter().filter(|it| matches!(it, Move::Fire { .. })).count()
            );
            for forecast in forecasts {
                let fired = play(&mut game.clone(), seat, forecast.action)[0].take();
                assert_eq!(
                    (&fired["points"], &fired["endless"]),
                    (&json!(forecast.points), &json!(forecast.endless))
                );
            }

            let (rules, state) = (game.rules(), json!(game.state()));
            let mut offered = vec![
                ("fire", Value::Null, rules.points.is_some()),
                ("advance", Value::Null, rules.adventurer),
                ("propose", Value::Null, rules.nomic.is_some()),
            ];
            for (item, holder) in game.state().holders.unwrap_or_default() {
                offered.push(("give", json!(item), holder == seat));
                offered.push(("sell", json!(item), holder == seat && rules.shop));
                offered.push(("buy", json!(item), state["entities"][holder] == "shop"));
            }
            let free = legal.iter().filter(|it| !matches!(it, Move::Adapt { .. }));
            let (listed, unavailable) =
                (Vec::from_iter(free.map(|it| json!(it))), game.unavailable(seat));
            for (kind, item, is_offered) in offered {
                let is_listed = listed.iter().any(|it| it["type"] == kind && it["item"] == item);
                let is_explained =
                    unavailable.iter().any(|it| json!(it.action) == kind && json!(it.item) == item);
                assert_eq!(is_explained, is_offered && !is_listed, "{kind} {item}");
            }
            play(&mut game, seat, random_move(&mut rng, &legal));
        }
    }
}
