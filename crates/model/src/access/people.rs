//! What is known of players, before it is decided what a viewer is shown of them.

use std::collections::{BTreeSet, HashMap};

use crate::matches::Names;
use crate::players::{ERASED_NAME, HIDDEN_NAME, short_name};
use crate::prelude::*;

pub struct Identity {
    /// `None` once erased.
    pub name: Option<Arc<str>>,
    /// For a pupil, the event whose organisers entered her.
    pub roster: Option<TournamentId>,
    /// The events whose organisers have hidden the name.
    pub hidden_in: Vec<TournamentId>,
    pub has_blocks: bool,
    pub takes_challenges: bool,
}

#[derive(Default)]
pub struct People(pub HashMap<PlayerId, Arc<Identity>>);

impl People {
    pub fn roster_of(&self, player: PlayerId) -> Option<TournamentId> {
        self.0.get(&player)?.roster
    }

    pub fn has_pupil(&self, players: impl IntoIterator<Item = PlayerId>) -> bool {
        players.into_iter().any(|player| self.roster_of(player).is_some())
    }

    pub fn rosters(&self) -> BTreeSet<TournamentId> {
        self.0.values().filter_map(|identity| identity.roster).collect()
    }

    /// As they are shown within an event, or outside any. A pupil has her full name only if her
    /// roster `is_known` to the reader.
    pub fn names(
        &self,
        players: impl IntoIterator<Item = PlayerId>,
        event: Option<TournamentId>,
        is_known: impl Fn(TournamentId) -> bool,
    ) -> Names {
        let mut names = Names::default();
        for (player, identity) in players.into_iter().filter_map(|it| Some((it, self.0.get(&it)?)))
        {
            let is_hidden = event.is_some_and(|event| identity.hidden_in.contains(&event));
            let name = match &identity.name {
                None => ERASED_NAME.into(),
                Some(_) if is_hidden => HIDDEN_NAME.into(),
                Some(name) if identity.roster.is_none_or(&is_known) => name.clone(),
                Some(name) => short_name(name).into(),
            };
            names.shown.insert(player, name);
            names.hidden.extend(is_hidden.then_some(player));
            names.on_roster.extend((event.is_some() && identity.roster == event).then_some(player));
        }
        names
    }
}
