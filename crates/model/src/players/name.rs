//! What a player may be called.

use std::sync::LazyLock;

use regex::Regex;

use crate::problem::{Problem, Refusal, Result};

pub const LONGEST_NAME: usize = 64;
pub const ERASED_NAME: &str = "(erased)";

static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\s\p{Default_Ignorable_Code_Point}]+$").expect("the pattern is valid")
});

/// The name without the spaces around it, if it is acceptable.
pub fn check_name(name: &str) -> Result<&str> {
    check_text("name", name, LONGEST_NAME)
}

/// The same for the name of anything else.
pub fn check_text<'a>(key: &str, text: &'a str, longest: usize) -> Result<&'a str> {
    let (text, refuse) = (text.trim(), |refusal| Err(Problem::from(refusal).at_key(key)));
    refuse_controls(key, text)?;
    let length = text.chars().count();
    if !(1..=longest).contains(&length) {
        return refuse(Refusal::TextLength { most: longest, length });
    }
    if INVISIBLE.is_match(text) { refuse(Refusal::TextInvisible) } else { Ok(text) }
}

pub fn refuse_controls(key: &str, text: &str) -> Result<()> {
    let Some(control) = text.chars().find(|character| character.is_control()) else {
        return Ok(());
    };
    let character = format!("U+{:04X}", u32::from(control));
    Err(Problem::from(Refusal::TextHasControlCharacter { character }).at_key(key))
}
