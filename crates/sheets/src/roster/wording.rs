//! Whether a cell is worded like a name or like a note.

use unicode_normalization::UnicodeNormalization;

use super::row::Value;

/// Written in lower case inside names.
const PARTICLES: &str =
    "al ben bin d da das de del della den der di do dos du e el i la las le los van von y";
/// In lower case, these are in sentences and in no name.
const PROSE: &str = "and are at be by for from in is must not of on please the this to using will with \
    ao aos as até com deve devem em foi na nas no nos não os para pela pelo por que são sem é às";
/// These begin headings, signatures and reminders. Any that is also a name, as Page is, stays out.
const OPENERS: &str = "arbiter bring chess-results class coach coordinator date director end final \
    generated good group list made note notes organiser organizer printed provisional referee \
    regards reserves signature signed substitutes swiss-manager teacher thank thanks updated \
    assinatura atenção atualizado aviso boa bom coordenador coordenadora cumprimentos data diretor \
    diretora equipa feito fim gerado grupo impresso levar lista nota notas obrigada obrigado obs \
    observações organização prof professor professora professores pág página reservas responsável \
    suplente suplentes torneio trazer treinador treinadora turma árbitra árbitro";
const ARTICLES: &str = "a as o os the";
/// A sentence with this many words in lower case is no carelessly typed name.
const A_LONG_SENTENCE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    /// "Ana da Silva".
    Name,
    /// "ANA SILVA", or "PAGAR QUOTA".
    Capitals,
    /// "Ana silva", or "Pagar quota".
    LowerCase,
    /// "*Ana Silva", or "(Segunda Fase)".
    Marked,
    /// "Suplentes", "Prof. Ana Silva" or a date: more than a name, if it holds one.
    Caption,
    /// A short sentence or a footnote. A few names read like one: "Nguyen van to Anh".
    Remark,
    /// A long sentence, a label, an address or a total.
    Note,
    /// "-----".
    Line,
}

impl Wording {
    pub fn of(value: &Value) -> Self {
        let Value::Text(text) = value else { return Self::Name };
        // Enough to tell, however long the cell.
        let whole = text[..text.floor_char_boundary(1_000)].trim();
        let text = whole.trim_start_matches(['*', '(', ' ']);
        let is_marked = text != whole;
        let words: Vec<_> = text.split_whitespace().collect();
        let lower: Vec<_> = (words.iter())
            .filter(|word| word.starts_with(char::is_lowercase) && !word.contains(['\'', '’']))
            .filter(|word| !among(PARTICLES, word))
            .collect();
        let is_sentence_case = !text.starts_with(char::is_lowercase) && !lower.is_empty();
        let is_sentence = (words.len() > 2 && lower.iter().any(|word| among(PROSE, word)))
            || (words.len() > 1 && text.ends_with(['!', '?']))
            || (words.len() > 2 && text.ends_with('.') && is_sentence_case);
        let is_label_or_address =
            text.ends_with(':') || [": ", "://", "www.", "©"].iter().any(|it| text.contains(it));
        let is_dividing_line = whole.len() >= 3 && whole.chars().all(|c| "-_=.`* ".contains(c));
        let is_long_sentence = is_sentence && is_sentence_case && lower.len() >= A_LONG_SENTENCE;
        let is_caption = has_opener(&words) || has_date(text);
        let is_footnote = is_marked && (words.len() < 2 || !lower.is_empty() || is_caption);
        if is_long_sentence || is_label_or_address || is_total(text) {
            Self::Note
        } else if is_dividing_line {
            Self::Line
        } else if is_sentence || is_footnote {
            Self::Remark
        } else if is_caption {
            Self::Caption
        } else if is_marked {
            Self::Marked
        } else if !lower.is_empty() {
            Self::LowerCase
        } else if words.len() > 1 && text.to_uppercase() == text && text.to_lowercase() != text {
            Self::Capitals
        } else {
            Self::Name
        }
    }

    pub fn reads_as_note(self) -> bool {
        matches!(self, Self::Remark | Self::Note | Self::Line)
    }
}

fn among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

fn has_opener(words: &[&str]) -> bool {
    let stem = |word: &&str| {
        let stem = word.split(['.', ',', '(', ')', '/', '!']).next().unwrap_or_default();
        stem.nfc().flat_map(char::to_lowercase).collect::<String>()
    };
    let opener = words.iter().map(stem).find(|word| !among(ARTICLES, word));
    opener.is_some_and(|word| among(OPENERS, &word))
}

/// "12/03/2026" or "Março de 2026". Other numbers are in names too: "Aluno 12".
pub fn has_date(text: &str) -> bool {
    let is_year = |(_, end): (&str, &str)| end.len() == 4 && is_count(end);
    text.rsplit_once(" de ").is_some_and(is_year)
        || text.split(' ').any(|word| word.split('/').filter(|it| is_count(it)).count() == 3)
}

/// "Total", "Total 24" or "Total de alunos", but not a bot called "Total Recall".
pub fn is_total(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let rest = text.strip_prefix("total");
    rest.is_some_and(|rest| rest.starts_with(':') || rest.starts_with(" de ") || is_count(rest))
}

fn is_count(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || c == ' ')
}
