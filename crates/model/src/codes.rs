//! Codes that people read out and type: for joining a lobby, and for signing in.

/// No vowels, so that no code is a word, and no two characters that look alike.
const ALPHABET: &[u8] = b"23456789CDFHJKMNPQRTVWX";

pub fn random(length: usize) -> String {
    (0..length).map(|_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())])).collect()
}

/// The code that someone meant. A character that no code has is read as the one that it resembles.
pub fn as_meant(typed: &str) -> String {
    let characters = typed.chars().filter(|character| character.is_alphanumeric());
    let meant = characters.map(|character| match character.to_ascii_uppercase() {
        'Z' => '2',
        'S' => '5',
        'G' => '6',
        'B' => '8',
        'U' => 'V',
        character => character,
    });
    meant.collect()
}
