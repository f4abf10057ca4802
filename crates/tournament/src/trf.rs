//! FIDE's Tournament Report File, TRF-16.

use std::fmt;

use crate::cells::score;
use crate::points::{POINT, ratio};
use crate::{Cell, CrosstableRow, Error, Format, Outcome, Tournament};

const MAX_START_NUMBER: usize = 9999;
/// The column of scores is four characters wide.
const MAX_SCORE: f64 = 99.5;
const NAME_COLUMNS: usize = 33;

/// A day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// The year, in full.
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
    /// From 1 to 31.
    pub day: u8,
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}/{:02}/{:02}", self.year, self.month, self.day)
    }
}

/// What a report says that a [`Tournament`] does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrfHeader<'a> {
    /// The event's name.
    pub name: &'a str,
    /// Its first day. Checkers choose the edition of the tie-break rules by it.
    pub start: Date,
    /// Its last day, once it is over.
    pub end: Option<Date>,
}

impl Tournament {
    /// The event as TRF-16, with seat 0 as White and start numbers in order of entry. The text is
    /// ASCII, so its columns line up whether a reader counts bytes or characters.
    ///
    /// ```
    /// use tournament::{Date, Entrant, Settings, Tournament, TrfHeader};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// let start = Date { year: 2026, month: 3, day: 14 };
    /// let report = event.trf(&TrfHeader { name: "Final", start, end: None })?;
    /// assert!(report.starts_with("012 Final\r\n042 2026/03/14\r\n"));
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn trf(&self, header: &TrfHeader<'_>) -> Result<String, Error> {
        if self.settings.table_size > 2 {
            return Err(Error::TrfNeedsTwoPlayers);
        }
        if self.entrants.len() > MAX_START_NUMBER {
            return Err(Error::TrfTooManyEntrants { most: MAX_START_NUMBER });
        }
        let mut rows = self.crosstable();
        rows.sort_by_key(|row| row.standing.entrant);
        // The file is a record of the games, so its scores are their sums, annulled or not.
        for (row, cells) in rows.iter_mut().zip(self.cells_as_played()) {
            row.standing.points = ratio(score(&cells), POINT);
        }
        if rows.iter().any(|row| row.standing.points > MAX_SCORE) {
            return Err(Error::TrfScoreTooHigh { most: MAX_SCORE });
        }

        let kind = match self.settings.format {
            Format::Swiss => "Swiss",
            Format::RoundRobin if self.settings.double => "Double Round Robin",
            Format::RoundRobin => "Round Robin",
            Format::Knockout => "Knockout",
        };
        let rated = self.entrants.iter().filter(|entrant| entrant.rating.is_some()).count();
        let mut lines =
            vec![format!("012 {}", ascii(header.name)), format!("042 {}", header.start)];
        lines.extend(header.end.map(|end| format!("052 {end}")));
        lines.push(format!("062 {}", self.entrants.len()));
        lines.push(format!("072 {rated}"));
        lines.push(format!("092 Individual: {kind}"));
        lines.extend(rows.iter().map(|row| self.trf_player(row)));
        Ok(lines.join("\r\n") + "\r\n")
    }

    fn trf_player(&self, row: &CrosstableRow) -> String {
        let entrant = &self.entrants[row.standing.entrant];
        let number = row.standing.entrant + 1;
        let name = ascii(&entrant.name);
        let rating = entrant.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let (points, rank) = (row.standing.points, row.standing.rank);
        let rounds: String = row.rounds.iter().map(trf_round).collect();
        // The blanks are sex and title, then federation, FIDE number and date of birth.
        format!(
            "001 {number:4} {:4} {name:NAME_COLUMNS$.NAME_COLUMNS$} {rating:>4} {:26} \
             {points:4.1} {rank:4}{rounds}",
            "", ""
        )
    }
}

fn trf_round(cell: &Cell) -> String {
    let result = match cell.outcome {
        Outcome::Open => ' ',
        Outcome::Win => '1',
        Outcome::SharedWin | Outcome::Draw => '=',
        Outcome::Loss => '0',
        Outcome::ForfeitWin => '+',
        Outcome::ForfeitLoss => '-',
        Outcome::AllocatedBye => 'U',
        Outcome::HalfBye => 'H',
        Outcome::ZeroBye | Outcome::Rest | Outcome::Absent => 'Z',
    };
    match cell.opponents.first() {
        Some(opponent) => {
            let colour = if cell.seat == Some(0) { 'w' } else { 'b' };
            format!("  {:4} {colour} {result}", opponent + 1)
        }
        None => format!("  0000 - {result}"),
    }
}

/// The text transliterated, on one line.
fn ascii(text: &str) -> String {
    let spaced = text.replace(|letter: char| letter.is_whitespace() || letter.is_control(), " ");
    let plain = deunicode::deunicode(&spaced);
    let words = plain.split(|letter: char| !letter.is_ascii_graphic());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
