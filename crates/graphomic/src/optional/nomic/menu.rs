//! The proposals that the list of legal moves offers. There are far too many to list them all.

use crate::{AntiCycle, Changes, Points, Rules};

/// Each way to turn one rule on or off that needs no settings to be chosen. Some may be invalid,
/// or change nothing.
pub(super) fn simple_changes(rules: &Rules) -> Vec<Changes> {
    let none = Changes::default;
    let law = |law| Changes { anti_cycle: Some(law), ..none() };
    vec![
        Changes { own_edges: Some(!rules.own_edges), ..none() },
        Changes { bonus: Some(!rules.bonus), ..none() },
        Changes { power_bonus: Some(!rules.power_bonus), ..none() },
        Changes { sad_bonus: Some(!rules.sad_bonus), ..none() },
        Changes { points: Some(rules.points.is_none().then(Points::default)), ..none() },
        Changes { items: Some(None), ..none() },
        Changes { shop: Some(!rules.shop), ..none() },
        law(None),
        law(Some(AntiCycle::V1)),
        law(Some(AntiCycle::V2)),
        Changes { adventurer: Some(!rules.adventurer), ..none() },
        Changes { power_debuff: Some(!rules.power_debuff), ..none() },
        Changes { graphs: Some(if rules.graphs == 1 { 2 } else { 1 }), ..none() },
    ]
}
