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
    let name = name.trim();
    if let Some(control) = name.chars().find(|character| character.is_control()) {
        return Err(Code::InvalidName.because(format_args!(
            "name: control characters are not allowed, and it has U+{:04X}",
            u32::from(control)
        )));
    }
    match name.chars().count() {
        1..=LONGEST if INVISIBLE.is_match(name) => {
            Err(Code::InvalidName.because("name: must have a visible character"))
        }
        1..=LONGEST => Ok(name),
        length => Err(Code::InvalidName
            .because(format_args!("name: must be 1 to {LONGEST} characters long, not {length}"))),
    }
}
