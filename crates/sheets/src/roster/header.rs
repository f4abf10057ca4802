//! Which row is the header, and which of its columns hold what.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::error::{Field, RosterFault, excerpt};
use super::row::{Row, Value, column_letters};
use super::{Result, Section};

/// The header must be among this many rows that hold something.
pub const SEARCHED_ROWS: usize = 100;
/// How many rows below a title that resembles a header the real one may stand.
const TITLE_ROWS: usize = 5;
/// Far more labels than any roster has. The bound keeps the search of a huge file short.
const SEARCHED_CELLS: usize = 256;
const LONGEST_LABEL_BYTES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    FullName,
    /// The whole name, or the first name if there is a surname column.
    Name,
    /// "Aluno" or "Players", which can also be the title of the list.
    Person,
    /// Counts only if nothing else names the entrant, since exports put ids under it.
    Entrant,
    FirstName,
    Surname,
    School,
    /// Counts only if there is no school column.
    Club,
    Rating,
}

const PEOPLE: &str = "student pupil player participant competitor \
    aluno aluna estudante jogador jogadora jogadores participante atleta concorrente";

/// Labels as [`fold`] leaves them.
const LABELS: [(Label, &str); 8] = [
    (Label::FullName, "fullname nomecompleto nomeeapelido nomeesobrenome nameandsurname"),
    (Label::Name, "name names nome nomes entrantname"),
    (Label::Entrant, "entrant entrants"),
    (Label::FirstName, "firstname firstnames givenname forename primeironome nomeproprio prenome"),
    (Label::Surname, "surname lastname familyname apelido apelidos sobrenome ultimonome"),
    (
        Label::School,
        "school schools schoolname nameofschool escola escolas nomedaescola nomeescola colegio \
         estabelecimento estabelecimentodeensino",
    ),
    (
        Label::Club,
        "club clube agrupamento agrupamentodeescolas institution instituicao instituicaodeensino",
    ),
    (
        Label::Rating,
        "rating ratings rtg elo elorating ratingelo fiderating ratingfide elofide \
         classificacaoelo pontuacaoelo",
    ),
];

/// Keeps only letters and digits, without case, accents or asides: "Aluno(a):" gives "aluno".
fn fold(text: &str) -> String {
    let mut in_aside = false;
    let kept = text.nfd().filter(|&c| {
        in_aside = c == '(' || (in_aside && c != ')');
        // A delimiter stays, so that a line split at the wrong one matches nothing.
        !in_aside && !is_combining_mark(c) && (c.is_alphanumeric() || ",;".contains(c))
    });
    kept.flat_map(char::to_lowercase).collect()
}

fn label_of(value: &Value) -> Option<Label> {
    let Value::Text(text) = value else { return None };
    if text.len() > LONGEST_LABEL_BYTES {
        return None;
    }
    // "Nome / Name" and "Aluno/a" go by their first part.
    let folded = fold(text.split('/').next()?);
    let among = |words: &str, text: &str| words.split(' ').any(|word| word == text);
    let is_person = |text: &str| among(PEOPLE, text.trim_end_matches('s')) || among(PEOPLE, text);
    let after = |starts: &str| {
        starts.split(' ').filter_map(|start| folded.strip_prefix(start)).any(is_person)
    };
    let before = |end: &str| folded.strip_suffix(end).is_some_and(is_person);
    if let Some((label, _)) = LABELS.iter().find(|(_, words)| among(words, &folded)) {
        Some(*label)
    } else if after("nomecompletodo nomecompletoda") || before("fullname") {
        Some(Label::FullName)
    } else if after("nome nomedo nomeda nomedos nameof") || before("name") {
        Some(Label::Name)
    } else if before("firstname") {
        Some(Label::FirstName)
    } else if before("surname") || before("lastname") {
        Some(Label::Surname)
    } else {
        is_person(&folded).then_some(Label::Person)
    }
}

/// Whether a label is over each entrant's game or category. These never decide which row is the header.
pub fn section_of(label: &Value) -> Option<Section> {
    let text = label.text();
    let label = text.split('/').next().filter(|_| text.len() <= LONGEST_LABEL_BYTES)?;
    // "Jogo escolhido" and "Ciclo de escolaridade" go by their first word.
    [label, label.split_whitespace().next()?].into_iter().find_map(|words| {
        match fold(words).as_str() {
            "game" | "games" | "jogo" | "jogos" | "modalidade" | "nomedojogo" => {
                Some(Section::Game)
            }
            "category" | "agegroup" | "level" | "division" | "ciclo" | "categoria" | "escalao"
            | "nivel" => Some(Section::Category),
            _ => None,
        }
    })
}

/// Where an entrant's values stand.
pub struct Columns {
    pub name: usize,
    pub surname: Option<usize>,
    pub school: Option<usize>,
    pub rating: Option<usize>,
    pub game: Option<usize>,
    pub category: Option<usize>,
}

impl Columns {
    pub fn is_name(&self, column: usize) -> bool {
        column == self.name || Some(column) == self.surname
    }

    pub fn is_read(&self, column: usize) -> bool {
        self.is_name(column) || [self.school, self.rating].contains(&Some(column))
    }

    /// The name, or the first part of it that is there.
    pub fn name_in<'a>(&self, row: &'a Row) -> Option<&'a Value> {
        row.get(self.name).or_else(|| row.get(self.surname?))
    }

    pub fn has_only_name(&self, row: &Row) -> bool {
        row.cells.iter().all(|(column, _)| self.is_name(*column))
    }
}

/// A row with a label for the entrant's name.
pub struct Header<'a> {
    pub row: &'a Row,
    labels: Vec<(usize, Label)>,
}

impl<'a> Header<'a> {
    pub fn of(row: &'a Row) -> Option<Self> {
        use Label::*;
        let labels = row
            .cells
            .iter()
            .take(SEARCHED_CELLS)
            .filter_map(|(at, value)| Some((*at, label_of(value)?)));
        let header = Self { row, labels: labels.collect() };
        header.has(&[FullName, Name, Person, Entrant, FirstName]).then_some(header)
    }

    /// The header among a file's first rows, with its index there.
    pub fn find(rows: &'a [Row]) -> Option<(usize, Self)> {
        let (index, first) =
            rows.iter().enumerate().find_map(|(index, row)| Some((index, Self::of(row)?)))?;
        let reach = if first.may_be_a_title() { TITLE_ROWS } else { 0 };
        let below = rows.iter().enumerate().skip(index + 1).take(reach);
        let real = below
            .filter_map(|(index, row)| Some((index, Self::of(row)?)))
            .find(|(_, header)| !header.may_be_a_title() || header.known() > first.known());
        real.or(Some((index, first)))
    }

    /// How many columns have a known label.
    pub fn known(&self) -> usize {
        self.labels.len()
    }

    /// A heading such as "Participantes", or a form's field such as "Nome:".
    fn may_be_a_title(&self) -> bool {
        let is_field =
            |column| self.row.get(column).is_some_and(|v| v.text().trim().ends_with(':'));
        let is_heading = self.row.cells.len() == 1 && self.has(&[Label::Person, Label::Entrant]);
        is_heading || self.labels.iter().all(|(column, _)| is_field(*column))
    }

    pub fn columns(&self) -> Result<Columns> {
        use Label::*;
        let is_split = self.has(&[Surname]) && !self.has(&[FullName]);
        let whole = self.only(Field::Name, &[FullName, Name, Person])?;
        let (name, surname) = match whole {
            // A whole name beside its parts.
            Some(whole) if self.has(&[FirstName]) && self.has(&[Surname]) => (Some(whole), None),
            Some(whole) if self.has(&[FullName]) => (Some(whole), None),
            _ => (
                self.only(Field::Name, &[Name, Person, FirstName])?,
                if is_split { self.only(Field::Surname, &[Surname])? } else { None },
            ),
        };
        let name = match name {
            Some(name) => name,
            None => self.only(Field::Name, &[Entrant])?.expect("a header has a label for the name"),
        };
        let school =
            self.only(Field::School, if self.has(&[School]) { &[School] } else { &[Club] })?;
        let rating = self.only(Field::Rating, &[Rating])?;
        let [game, category] = [Section::Game, Section::Category].map(|section| {
            let mut labels = self.row.cells.iter().take(SEARCHED_CELLS);
            labels.find(|(_, label)| section_of(label) == Some(section)).map(|(at, _)| *at)
        });
        Ok(Columns { name, surname, school, rating, game, category })
    }

    fn has(&self, wanted: &[Label]) -> bool {
        self.labels.iter().any(|(_, label)| wanted.contains(label))
    }

    fn only(&self, field: Field, wanted: &[Label]) -> Result<Option<usize>> {
        let mut found = self.labels.iter().filter(|(_, l)| wanted.contains(l)).map(|(at, _)| *at);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                let [(column, label), (other_column, other_label)] = [first, second].map(|at| {
                    let label = self.row.get(at).map(Value::text).unwrap_or_default();
                    (column_letters(at).into(), excerpt(&label).into())
                });
                let fault = RosterFault::RosterColumnsAmbiguous {
                    column,
                    label,
                    other_column,
                    other_label,
                    field,
                };
                Err(fault.in_row(self.row.number))
            }
            (only, _) => Ok(only),
        }
    }
}
