//! What a player may be called.

use std::sync::LazyLock;

use regex::Regex;

use crate::problem::{Code, Result};

const LONGEST: usize = 64;
pub const ERASED_NAME: &str = "(erased)";

static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\s\p{Default_Ignorable_Code_Point}]+$").expect("the pattern is valid")
});

/// The name without the spaces around it, if it is acceptable.
pub fn check_name(name: &str) -> Result<&str> {
    check_text("name", name, LONGEST)
}

/// The same for the name of anything else.
pub fn check_text<'a>(key: &str, text: &'a str, longest: usize) -> Result<&'a str> {
    let (text, refuse) =
        (text.trim(), |cause| Err(Code::InvalidName.because(format!("{key}: {cause}"))));
    if let Some(control) = text.chars().find(|character| character.is_control()) {
        let control = u32::from(control);
        return refuse(format!("control characters are not allowed, and it has U+{control:04X}"));
    }
    let length = text.chars().count();
    if !(1..=longest).contains(&length) {
        return refuse(format!("must be 1 to {longest} characters long, not {length}"));
    }
    if INVISIBLE.is_match(text) { refuse("must have a visible character".into()) } else { Ok(text) }
}
