//! A tournament as clients see it: each report as JSON rows, and as a sheet.

pub mod certificates;
pub mod crosstable;
mod document;
pub mod entrants;
pub mod games;
pub mod rounds;
pub mod schools;
mod selection;
pub mod standings;
mod trf;
pub mod words;

pub use document::Document;
pub use selection::{School, Selection};
use sha2::{Digest, Sha256};
use sheets::{Cell, Sheet};
pub use trf::trf;
use words::{Language, STAGE, Word};

use super::Family;
use super::state::State;
use crate::ids::PlayerId;
use crate::matches::{Names, PlayerView};

/// Tells apart the histories that reach one revision, as they can after a restore: their last
/// changes have other times.
pub fn fingerprint(family: &Family) -> [u8; 32] {
    let mut digest = Sha256::new();
    for state in [&family.state].into_iter().chain(&family.children) {
        digest.update(state.revision().to_be_bytes());
        state.log.last().iter().for_each(|entry| digest.update(entry.at.unix_ms().to_be_bytes()));
    }
    digest.finalize().into()
}

/// A family with its entrants' names as they are now.
pub struct Named {
    pub family: Family,
    names: Names,
}

impl Named {
    /// `names` must have those of the entrants whose rows will be asked for.
    pub fn new(family: Family, names: Names) -> Self {
        Self { family, names }
    }

    /// Differs whenever any report could: a player can change their name without a revision.
    pub fn tag(&self) -> String {
        let Names { hidden, on_roster, .. } = &self.names;
        let names = self.family.players().into_iter().map(|it| {
            format!("{} {} {}\n", self.name(it), hidden.contains(&it), on_roster.contains(&it))
        });
        let history = Sha256::new_with_prefix(fingerprint(&self.family));
        let digest = names.fold(history, Digest::chain_update).finalize();
        format!("{}-{}", self.family.revision(), hex::encode(&digest[..12]))
    }

    pub fn name(&self, player: PlayerId) -> String {
        self.player(player).name.to_string()
    }

    pub fn player(&self, player: PlayerId) -> PlayerView {
        self.names.player(player)
    }

    /// In an event with groups, each row starts with the name of its group or final.
    fn sheet<'a>(
        &self,
        language: Language,
        name: Word,
        header: Vec<String>,
        rows: impl IntoIterator<Item = (&'a State, Vec<Cell>)>,
    ) -> Sheet {
        let is_split = self.family.state.is_split();
        let lead = is_split.then(|| language.say(STAGE));
        let header = lead.into_iter().chain(header);
        let rows = rows.into_iter().map(|(stage, cells)| {
            let lead = is_split.then(|| language.stage_name(&stage.options.name).into());
            lead.into_iter().chain(cells).collect()
        });
        language.sheet(name, header.collect(), rows)
    }

    /// Every report, for one workbook.
    pub fn all_sheets(&self, wanted: &Selection) -> Vec<Sheet> {
        vec![
            standings::sheet(self, wanted),
            crosstable::sheet(self, wanted),
            schools::sheet(&[self], wanted),
            rounds::sheet(self, wanted),
            games::sheet(self, wanted),
            entrants::sheet(self, wanted),
        ]
    }
}
