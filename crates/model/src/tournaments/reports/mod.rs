//! A tournament as clients see it: each report as JSON rows, and as a sheet.

pub mod crosstable;
mod document;
pub mod entrants;
pub mod games;
pub mod rounds;
pub mod schools;
pub mod standings;
mod trf;

pub use document::Document;
use sha2::{Digest, Sha256};
use sheets::{Cell, Sheet};
pub use trf::trf;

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

    fn name(&self, player: PlayerId) -> String {
        self.player(player).name.to_string()
    }

    fn player(&self, player: PlayerId) -> PlayerView {
        self.names.player(player)
    }

    /// In an event with groups, each row starts with the name of its group or final.
    fn sheet<'a>(
        &self,
        name: &str,
        header: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = (&'a State, Vec<Cell>)>,
    ) -> Sheet {
        let is_split = self.family.state.is_split();
        let lead = is_split.then(|| "Stage".to_owned());
        let header = lead.into_iter().chain(header.into_iter().map(|title| title.to_string()));
        let rows = rows.into_iter().map(|(stage, cells)| {
            is_split.then(|| Cell::from(&stage.options.name)).into_iter().chain(cells).collect()
        });
        Sheet { name: name.into(), header: header.collect(), rows: rows.collect() }
    }

    /// Every report, for one workbook.
    pub fn all_sheets(&self) -> Vec<Sheet> {
        vec![
            standings::sheet(self),
            crosstable::sheet(self),
            schools::sheet(self, None),
            rounds::sheet(self, None),
            games::sheet(self),
            entrants::sheet(self),
        ]
    }
}
