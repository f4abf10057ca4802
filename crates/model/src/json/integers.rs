//! To JSON Schema, `300000.0` and `3e5` are integers. serde takes only `300000`.

use std::borrow::Cow;

/// The key of a board's drawing positions, the only numbers in a request that are not integers.
/// They are left as written, since `-0.0` must keep its sign.
const POSITIONS: &[u8] = br#""positions""#;
/// Those of the largest integer that any request takes.
const MOST_DIGITS: usize = 20;

/// The same JSON with each whole number written as a plain integer. Broken JSON stays broken.
pub fn with_plain_integers(json: &str) -> Cow<'_, str> {
    let (bytes, mut rewritten) = (json.as_bytes(), String::new());
    let (mut next, mut copied) = (0, 0);
    let (mut last_string, mut in_positions) = (&bytes[..0], false);
    while let Some(&byte) = bytes.get(next) {
        let start = next;
        next += 1;
        match byte {
            b'"' => {
                while bytes.get(next).is_some_and(|&byte| byte != b'"') {
                    next += if bytes[next] == b'\\' { 2 } else { 1 };
                }
                next = bytes.len().min(next + 1);
                last_string = &bytes[start..next];
            }
            b'{' => in_positions = last_string == POSITIONS,
            b'}' => in_positions = false,
            b'-' | b'0'..=b'9' if !in_positions => {
                let is_in_number = |byte: &&u8| byte.is_ascii_digit() || b"+-.eE".contains(byte);
                next += bytes[next..].iter().take_while(is_in_number).count();
                if let Some(integer) = plain_integer(&json[start..next]) {
                    rewritten.extend([&json[copied..start], &integer]);
                    copied = next;
                }
            }
            _ => {}
        }
    }
    if copied == 0 { json.into() } else { (rewritten + &json[copied..]).into() }
}

/// None if the number is plain already, or is no integer. This works on the digits, since a float
/// would round a large seed.
fn plain_integer(number: &str) -> Option<String> {
    if !number.contains(['.', 'e', 'E']) && number != "-0" {
        return None;
    }
    serde_json::from_str::<f64>(number).ok()?;
    let (sign, magnitude) = number.split_at(usize::from(number.starts_with('-')));
    let (decimal, exponent) = magnitude.split_once(['e', 'E']).unwrap_or((magnitude, "0"));
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let digits = [whole, fraction].concat();
    let significant = digits.trim_matches('0');
    if significant.is_empty() {
        return Some("0".into());
    }
    let last_place = whole.len() as i64 - digits.trim_end_matches('0').len() as i64;
    let zeros = usize::try_from(last_place + i64::from(exponent.parse::<i32>().ok()?)).ok()?;
    (significant.len() + zeros <= MOST_DIGITS)
        .then(|| format!("{sign}{significant}{}", "0".repeat(zeros)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_become_plain_exactly() {
        for (written, plain) in [
            ("[300000.0,3e5,3E+5,0.3e6,30000000e-2]", "[300000,300000,300000,300000,300000]"),
            ("[-1.0, -0, -0.0, 0e9, 10.00, 0.001e3]", "[-1, 0, 0, 0, 10, 1]"),
            ("18446744073709551615.0", "18446744073709551615"),
            (r#"{"é\"1.0\\":1.0,"b":true}"#, r#"{"é\"1.0\\":1,"b":true}"#),
            (
                r#"{"positions":{"}":[-0.0,2.0]},"a":2.0}"#,
                r#"{"positions":{"}":[-0.0,2.0]},"a":2}"#,
            ),
        ] {
            assert_eq!(with_plain_integers(written), plain);
        }
    }

    #[test]
    fn fractions_and_broken_json_are_left_alone() {
        let fractions = "[0.5,1e-1,1.0000000000000000001,1e20,1e999,1e-99999999999]";
        for text in [fractions, "[01.0,1.,1.0.0,1e,-,--1.0]", r#""1.0"#, r#""\"#, r#""\é"#] {
            assert_eq!(with_plain_integers(text), text);
        }
    }
}
