//! The titles and words of the reports' files, in each language.

use sheets::{Cell, Sheet};

use crate::players::{ERASED_NAME, HIDDEN_NAME};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Pt,
}

/// In English, and in Portuguese.
#[derive(Clone, Copy)]
pub struct Word(pub &'static str, pub &'static str);

impl Language {
    pub fn say(self, Word(english, portuguese): Word) -> String {
        match self {
            Self::En => english.into(),
            Self::Pt => portuguese.into(),
        }
    }

    pub fn titles<const N: usize>(self, words: [Word; N]) -> Vec<String> {
        words.map(|word| self.say(word)).into()
    }

    /// Such as "Round 3".
    pub fn numbered(self, word: Word, number: usize) -> String {
        format!("{} {number}", self.say(word))
    }

    /// For a column that is empty unless something holds.
    pub fn mark(self, holds: bool) -> Cell {
        holds.then(|| self.say(Word("yes", "sim"))).into()
    }

    /// Translates what stands in for a name that is not shown. Any other text stays.
    pub fn name(self, text: String) -> String {
        match text.as_str() {
            ERASED_NAME => self.say(Word(ERASED_NAME, "(apagado)")),
            HIDDEN_NAME => self.say(Word(HIDDEN_NAME, "(oculto)")),
            _ => text,
        }
    }

    pub fn sheet(
        self,
        name: Word,
        header: Vec<String>,
        rows: impl Iterator<Item = Vec<Cell>>,
    ) -> Sheet {
        let translate = |cell| match cell {
            Cell::Text(text) => Cell::Text(self.name(text)),
            other => other,
        };
        let rows = rows.map(|cells| cells.into_iter().map(translate).collect());
        Sheet { name: self.say(name), header, rows: rows.collect() }
    }

    /// Groups are named in English when they are made. A name that an organiser gave stays.
    pub fn stage_name(self, name: &str) -> String {
        let number = name.strip_prefix("Group ").and_then(|number| number.parse().ok());
        number.map_or_else(|| name.into(), |number| self.numbered(Word("Group", "Grupo"), number))
    }
}

pub const CERTIFICATES: Word = Word("Certificates", "Diplomas");
pub const CROSSTABLE: Word = Word("Crosstable", "Quadro de resultados");
pub const ENTRANTS: Word = Word("Entrants", "Participantes");
pub const GAME: Word = Word("Game", "Partida");
pub const GAMES: Word = Word("Games", "Partidas");
pub const NAME: Word = Word("Name", "Nome");
pub const PAIRINGS: Word = Word("Pairings", "Emparelhamentos");
pub const POINTS: Word = Word("Points", "Pontos");
pub const RANK: Word = Word("Rank", "Posição");
pub const RATING: Word = Word("Rating", "Elo");
pub const ROUND: Word = Word("Round", "Ronda");
pub const SCHOOL: Word = Word("School", "Escola");
pub const SCHOOLS: Word = Word("Schools", "Escolas");
pub const STAGE: Word = Word("Stage", "Fase");
pub const STANDINGS: Word = Word("Standings", "Classificação");
pub const TABLE: Word = Word("Table", "Mesa");
pub const TOURNAMENT: Word = Word("Tournament", "Torneio");
pub const WITHDRAWN: Word = Word("Withdrawn", "Desistiu");
