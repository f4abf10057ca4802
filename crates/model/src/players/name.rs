//! What a player may be called.

use std::sync::LazyLock;

use regex::Regex;

use super::bot_names::resembles_a_bot;
use crate::problem::{Problem, Refusal, Result, refuse_if};

pub const LONGEST_NAME: usize = 64;
pub const ERASED_NAME: &str = "(erased)";
pub const HIDDEN_NAME: &str = "(hidden)";

static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\s\p{Default_Ignorable_Code_Point}]+$").expect("the pattern is valid")
});

/// The name without the spaces around it, if it is acceptable.
pub fn check_name(name: &str) -> Result<&str> {
    let name = check_text("name", name, LONGEST_NAME)?;
    refuse_if(resembles_a_bot(name), Refusal::NameOfABot).map(|()| name)
}

/// A first name and an initial: "Maria S." for "Maria João Silva", and for "Silva, Maria".
pub fn short_name(name: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\b(\p{L}\p{M}*)[\p{L}\p{M}'’-]*").expect("the pattern is valid")
    });
    let (before_comma, after_comma) = name.split_once(',').unwrap_or((name, ""));
    let mut words = WORD.captures_iter(after_comma).chain(WORD.captures_iter(before_comma));
    match (words.next(), words.last()) {
        (Some(first), Some(last)) => format!("{} {}.", &first[0], &last[1]),
        (Some(only), None) => only[0].into(),
        (None, _) => HIDDEN_NAME.into(),
    }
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
    let control = text.chars().find(|character| character.is_control());
    let refusal = control.map(|it| Refusal::TextHasControlCharacter { code_point: it.into() });
    refusal.map_or(Ok(()), |refusal| Err(Problem::from(refusal).at_key(key)))
}
