//! Ready-made combinations of rules.

use crate::{AntiCycle, Firing, Item, Nomic, Points, Rules};

/// A named set of rules that makes a playable game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// A stable name, such as `trading`.
    pub name: &'static str,
    /// One sentence for a menu.
    pub description: &'static str,
    /// The rules to start a game with.
    pub rules: Rules,
}

/// The presets `initial`, `points`, `trading`, `adventure`, `everything`, `rivals` and `nomic`.
///
/// ```
/// for preset in graphomic::presets() {
///     assert!(graphomic::Game::new(preset.rules)?.warnings().is_empty());
/// }
/// # Ok::<(), graphomic::SetupError>(())
/// ```
pub fn presets() -> Vec<Preset> {
    vec![
        Preset {
            name: "initial",
            description: "The initial rules: get a positive path to every other player.",
            rules: Rules::default(),
        },
        Preset {
            name: "points",
            description: "Build routes and flood them with pulses, in a race to 30 points.",
            rules: points(),
        },
        Preset {
            name: "trading",
            description: "Link up with the Shop, then buy low and sell high to reach 50 points.",
            rules: trading(),
        },
        Preset {
            name: "adventure",
            description: "Send an adventurer round the graph to bring home gold worth 50 points.",
            rules: adventure(),
        },
        Preset {
            name: "everything",
            description: "Every optional rule at once, on two graphs.",
            rules: everything(),
        },
        Preset {
            name: "rivals",
            description: "Get a positive path to every rival, without touching your own edges.",
            rules: rivals(),
        },
        Preset {
            name: "nomic",
            description: "Start from the initial rules without own edges, and vote others in.",
            rules: Rules { nomic: Some(Nomic::default()), ..rivals() },
        },
    ]
}

fn rivals() -> Rules {
    // With fewer neutrals a careless move too often decides the game, and skill counts for little.
    Rules { players: 4, neutrals: 6, own_edges: false, ..Rules::default() }
}

fn points() -> Rules {
    Rules {
        points: Some(Points { target: 30, firing: Firing::Flood }),
        neutrals: 2,
        // Without a law, one self-loop would spoil every flood that reaches it.
        anti_cycle: Some(AntiCycle::V1),
        ..Rules::default()
    }
}

fn trading() -> Rules {
    Rules {
        points: Some(Points { target: 50, firing: Firing::Tree }),
        shop: true,
        items: Some(wares()),
        neutrals: 1,
        ..Rules::default()
    }
}

/// Something for each of three players to sell, and bargains at the Shop to spend it on.
fn wares() -> Vec<Item> {
    let item =
        |name, price, value, holder| Item { value: Some(value), holder, ..Item::new(name, price) };
    vec![
        item("lamp", 4, 3, Some(0)),
        item("rope", 4, 3, Some(1)),
        item("map", 4, 3, Some(2)),
        item("salt", 2, 4, None),
        item("silk", 6, 10, None),
        item("amber", 15, 22, None),
    ]
}

fn adventure() -> Rules {
    Rules {
        points: Some(Points { target: 50, firing: Firing::Flood }),
        adventurer: true,
        bonus: true,
        power_debuff: true,
        neutrals: 2,
        ..Rules::default()
    }
}

fn everything() -> Rules {
    let mut rules = Rules {
        own_edges: false,
        neutrals: 3,
        bonus: true,
        power_bonus: true,
        sad_bonus: true,
        points: Some(Points { target: 40, firing: Firing::Tree }),
        items: Some(wares()),
        shop: true,
        anti_cycle: Some(AntiCycle::V2),
        adventurer: true,
        power_debuff: true,
        graphs: 2,
        ..Rules::default()
    };
    // Nobody may make their own edges, so each player starts with a way out to a neutral entity
    // and, in the other graph where it makes no cycle, a way back.
    let size = rules.opening_size();
    let mut start = vec![vec![vec![0; size]; size]; rules.graphs];
    for (seat, outpost) in (size - rules.neutrals..size).enumerate() {
        start[0][seat][outpost] = 1;
        start[1][outpost][seat] = 1;
    }
    rules.start = Some(start);
    rules
}
