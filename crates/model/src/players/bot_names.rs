//! Keeps people from passing for the built-in opponents.

use std::sync::LazyLock;

use unicode_security::skeleton;

use crate::bots;
use crate::ids::PlayerId;

/// As the server names them, and as the web app does in Portuguese. A number may follow each.
const NAMES: [&str; 10] = [
    "Beginner bot",
    "Easy bot",
    "Medium bot",
    "Hard bot",
    "Best bot",
    "Robô Principiante",
    "Robô Fácil",
    "Robô Médio",
    "Robô Difícil",
    "Robô Máximo",
];

pub(super) fn resembles_a_bot(name: &str) -> bool {
    static SHAPES: LazyLock<[String; 10]> = LazyLock::new(|| NAMES.map(shape));
    let unnumbered = name.trim_end_matches(|character: char| !character.is_alphabetic());
    SHAPES.contains(&shape(unnumbered)) || SHAPES.contains(&shape(name))
}

/// The same for names that differ only in case, accents, spacing or letters that look alike.
fn shape(name: &str) -> String {
    let lower_case: String = skeleton(name).flat_map(char::to_lowercase).collect();
    // A capital I has already been taken for an l.
    skeleton(&lower_case.replace('i', "l")).filter(|it| it.is_alphanumeric()).collect()
}

/// A stored name as it is shown. An earlier release, or an imported record, can have given a person
/// a bot's name.
pub fn unmistakable(player: PlayerId, name: String) -> String {
    let is_impostor = bots::level_of(player).is_none() && resembles_a_bot(&name);
    if is_impostor { name + " (player)" } else { name }
}
