//! Named set-ups.

use crate::{Board, Rules, Variant};

/// A set-up with a name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preset {
    /// A stable name in lower case.
    pub name: &'static str,
    /// One sentence for a menu.
    pub description: &'static str,
    /// The set-up.
    pub rules: Rules,
}

/// The usual ways to play, the default first.
///
/// ```
/// let presets = slimetrail::presets();
/// let championship = presets.into_iter().find(|preset| preset.name == "rastros").unwrap();
/// let game = slimetrail::Game::new(championship.rules)?;
/// assert_eq!(game.state().token, "e5");
/// # Ok::<(), slimetrail::SetupError>(())
/// ```
pub fn presets() -> Vec<Preset> {
    let of_variant = |variant| Rules { variant, ..Rules::default() };
    vec![
        Preset {
            name: "classic",
            description: "7×7 squares; every move must leave a goal reachable.",
            rules: of_variant(Variant::Classic),
        },
        Preset {
            name: "rastros",
            description: "The Portuguese school championship game: 7×7 squares, and a player who cannot move loses.",
            rules: of_variant(Variant::Rastros),
        },
        Preset {
            name: "strict",
            description: "As classic, but you may not enter your opponent's goal, and the last player to move wins.",
            rules: of_variant(Variant::Strict),
        },
        Preset {
            name: "taylor",
            description: "The 1993 rules on 7×7 squares: the game is drawn when a player cannot move.",
            rules: of_variant(Variant::Taylor),
        },
        Preset {
            name: "hex",
            description: "The classic rules on a 7×7 rhombus of hexagons.",
            rules: Rules { board: Board::Hex { width: 7, height: 7 }, ..Rules::default() },
        },
    ]
}
