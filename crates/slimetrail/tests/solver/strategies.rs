//! Written strategies, as the separate checker judges them.

use slimetrail::{Budget, Game, Move, StrategyError, Verdict, write_strategy};
use slimetrail_check::check;

use crate::plain::Plain;
use crate::positions::{KINDS, VARIANTS, after, random_game, seeded, square};

fn written(game: &Game, nodes: u64) -> Result<String, StrategyError> {
    let mut text = Vec::new();
    write_strategy(game, &Budget::nodes(nodes).memory(1 << 18), &mut text)?;
    Ok(String::from_utf8(text).unwrap())
}

#[test]
fn the_winners_strategy_is_accepted_and_the_losers_claim_to_it_is_not() {
    let (mut random, mut draws) = (seeded(2017), 0);
    for variant in VARIANTS.repeat(40) {
        for kind in KINDS {
            let game = random_game(variant, kind, 14, &mut random);
            let (mover, strategy) = (game.to_move().unwrap(), written(&game, 1 << 20));
            let winner = match Plain::default().verdict(&game) {
                Verdict::Win => mover,
                Verdict::Loss => 1 - mover,
                _ => {
                    assert!(matches!(strategy, Err(StrategyError::Drawn)));
                    draws += 1;
                    continue;
                }
            };
            let strategy = strategy.unwrap();
            let proof = check(strategy.as_bytes()).unwrap();
            assert_eq!((proof.winner, proof.game.state()), (winner, game.state()));
            let [right, wrong] = [winner, 1 - winner].map(|seat| format!("\"winner\":{seat}"));
            assert!(check(strategy.replace(&right, &wrong).as_bytes()).is_err());
        }
    }
    assert!(draws > 0);
}

#[test]
fn six_by_six_is_won_by_blue() {
    for variant in ["classic", "strict", "rastros"] {
        let strategy = written(&square(variant, 6), 1 << 24).unwrap();
        assert_eq!(check(strategy.as_bytes()).unwrap().winner, 0);
    }
}

#[test]
fn no_strategy_comes_of_a_short_budget_the_pie_rule_or_a_finished_game() {
    for nodes in [10, 3_000] {
        assert!(matches!(written(&square("classic", 6), nodes), Err(StrategyError::OutOfBudget)));
    }
    let pie = crate::positions::game(serde_json::json!({"pie": true}));
    assert!(matches!(written(&pie, 10), Err(StrategyError::Pie)));
    let header = r#"{"format":1,"rules":{"pie":true},"moves":[],"winner":0}"#;
    assert!(check(header.as_bytes()).unwrap_err().to_string().contains("the pie rule"));
    let finished = after(&square("classic", 4), &Move::new("d4"));
    assert!(matches!(written(&finished, 10), Err(StrategyError::GameOver)));
}
