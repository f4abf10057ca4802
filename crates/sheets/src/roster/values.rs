//! What a cell must hold to be a name, a school or a rating.

use unicode_normalization::UnicodeNormalization;

use super::error::{Field, RosterFault, excerpt};
use super::invisible::is_invisible;
use super::row::Value;
use super::{MAX_RATING, MAX_SCHOOL_CHARS};

/// Normalises spacing and Unicode form, so that names or schools that look the same are equal.
pub fn tidy(field: Field, value: &Value, most_chars: usize) -> Result<String, RosterFault> {
    if let Value::Unusable(found) = value {
        return Err(RosterFault::RosterCellNotText { field, found: *found });
    }
    let text = value.text();
    if let Some(control) = text.chars().find(|c| c.is_control() && !"\t\r\n".contains(*c)) {
        let (text, code_point) = (excerpt(&text), control.into());
        return Err(RosterFault::RosterCellControlCharacter { field, text, code_point });
    }
    let visible = text.replace(is_invisible, "");
    let words = visible.split_whitespace().flat_map(|word| [" ", word]).skip(1);
    // No character is composed of more than four, so this much shows whether the text is too long.
    let tidied: String = words.flat_map(str::chars).take(4 * most_chars + 1).nfc().collect();
    if tidied.chars().count() > most_chars {
        return Err(RosterFault::RosterCellTooLong {
            field,
            text: excerpt(&text),
            most: most_chars,
        });
    }
    Ok(tidied)
}

/// A game or a category. Most readers have no use for one, so a bad one is none rather than a fault.
pub fn section(value: &Value) -> Option<String> {
    tidy(Field::School, value, MAX_SCHOOL_CHARS).ok()
}

/// The same for all the ways in which people retype a name: in any case, spacing or Unicode form.
/// Accents count, since "Avó" and "Avô" differ.
///
/// ```
/// assert_eq!(sheets::comparable(" INE\u{302}S  D’Eça"), sheets::comparable("Inês d'Eça"));
/// ```
pub fn comparable(text: &str) -> String {
    let plain = text.chars().filter(|&c| !is_invisible(c)).map(|c| match c {
        '’' | '‘' | 'ʼ' | '´' | '`' => '\'',
        '‐' | '‑' | '–' | '—' => '-',
        c => c,
    });
    // Upper case comes first, because it makes "ß" and "ss" the same.
    let folded = plain.nfkc().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc();
    folded.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn rating(value: &Value) -> Result<Option<u16>, RosterFault> {
    const UNRATED: [&str; 6] = ["-", "–", "—", "n/a", "unrated", "sem rating"];
    let rating = match value {
        Value::Unusable(found) => return Err(RosterFault::RosterRatingNotNumber { found: *found }),
        Value::Number(number) => exactly(*number),
        Value::Text(text) if UNRATED.iter().any(|word| text.trim().eq_ignore_ascii_case(word)) => {
            return Ok(None);
        }
        Value::Text(text) => whole_number(text.replace(is_invisible, "").trim()),
    };
    match rating {
        Some(0..=MAX_RATING) => Ok(rating),
        _ => Err(RosterFault::RosterRatingInvalid {
            text: excerpt(&value.text()),
            least: 0,
            most: MAX_RATING,
        }),
    }
}

fn exactly(number: f64) -> Option<u16> {
    Some(number as u16).filter(|whole| f64::from(*whole) == number)
}

/// Reads 1500 as any region writes it. `1.500` is not 1.5, since ratings have no fractions.
fn whole_number(text: &str) -> Option<u16> {
    if text.contains("E+") {
        return exactly(text.replace(',', ".").parse().ok()?);
    }
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_group_mark = |c: char| c.is_whitespace() || ".,'’".contains(c);
    let ungrouped = match text.split_once(is_group_mark) {
        Some((thousands, rest))
            if thousands.len() == 1 && thousands != "0" && rest.get(..3).is_some_and(is_digits) =>
        {
            format!("{thousands}{rest}")
        }
        _ => text.to_owned(),
    };
    let (whole, fraction) = ungrouped.split_once(['.', ',']).unwrap_or((&ungrouped, ""));
    let is_whole = is_digits(whole) && fraction.bytes().all(|byte| byte == b'0');
    whole.parse().ok().filter(|_| is_whole)
}

/// The first letter, without case or accent.
pub fn initial(value: &Value) -> Option<char> {
    value.text().trim_start().chars().take(1).nfd().next().map(|c| c.to_ascii_lowercase())
}
