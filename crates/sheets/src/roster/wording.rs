//! Whether a cell is worded like a name or like a note.

use super::row::Value;

/// Written in lower case inside names.
const PARTICLES: &str =
    "al ben bin d da das de del della den der di do dos du e el i la las le los van von y";
/// In lower case, these are in sentences and in no name.
const PROSE: &str = "and are at be by for from in is must not of on please the this to using will with \
    ao aos as até com deve devem em foi na nas no nos não os para pela pelo por que são sem é às";

#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    /// "Ana da Silva".
    Name,
    /// "ANA SILVA", or "TRAZER LANCHE".
    Capitals,
    /// "Ana silva", or "Trazer lanche".
    LowerCase,
    /// A sentence, a label, an address, a total or a dividing line.
    Note,
}

impl Wording {
    pub fn of(value: &Value) -> Self {
        let Value::Text(text) = value else { return Self::Name };
        // Enough to tell, however long the cell.
        let text = text[..text.floor_char_boundary(1_000)].trim();
        let among = |words: &str, word: &str| words.split(' ').any(|it| it == word);
        let lower: Vec<_> = (text.split_whitespace())
            .filter(|word| word.starts_with(char::is_lowercase) && !word.contains(['\'', '’']))
            .filter(|word| !among(PARTICLES, word))
            .collect();
        let words = text.split_whitespace().count();
        let is_sentence = (words > 2 && lower.iter().any(|word| among(PROSE, word)))
            || (words > 1 && text.ends_with(['!', '?']))
            || (words > 2 && text.ends_with('.') && !lower.is_empty());
        let is_marked = text.starts_with(['*', '(', '©'])
            || text.ends_with(':')
            || [": ", "://", "www."].iter().any(|mark| text.contains(mark));
        let is_dividing_line = text.len() >= 3 && text.chars().all(|c| "-_=.`".contains(c));
        if is_sentence || is_marked || is_dividing_line || is_total(text) {
            Self::Note
        } else if !lower.is_empty() {
            Self::LowerCase
        } else if words > 1 && text.to_uppercase() == text && text.to_lowercase() != text {
            Self::Capitals
        } else {
            Self::Name
        }
    }
}

/// "Total", "Total 24" or "Total de alunos", but not a bot called "Total Recall".
pub fn is_total(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let rest = text.strip_prefix("total");
    rest.is_some_and(|rest| rest.starts_with(':') || rest.starts_with(" de ") || is_count(rest))
}

pub fn is_count(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || c == ' ')
}
