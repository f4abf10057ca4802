//! What some viewers may see of some matches, events and players.

use std::collections::HashMap;

use super::{AccessKey, Gate, People, Viewer};
use crate::matches::{Match, Names, Visibility};
use crate::players::HIDDEN_NAME;
use crate::prelude::*;

/// Whatever is missing from it counts against the viewer, as a deleted event does.
#[derive(Default)]
pub struct Sight {
    /// With the viewers, if there is a pupil among the rest.
    pub people: People,
    pub gates: HashMap<TournamentId, Gate>,
    pub match_keys: HashMap<MatchId, AccessKey>,
}

impl Sight {
    pub fn may_see_event(&self, viewer: Viewer, event: TournamentId) -> bool {
        self.gates.get(&event).is_some_and(|gate| gate.admits(viewer))
    }

    pub fn may_sign_up(&self, viewer: Viewer, event: TournamentId) -> bool {
        self.gates.get(&event).is_some_and(|gate| gate.lets_sign_up(viewer))
    }

    /// With its past versions, its events, its record and its analysis. Ids cannot be guessed, so
    /// unless a match is private, knowing its id is enough.
    pub fn may_see_match(&self, viewer: Viewer, state: &Match) -> bool {
        viewer.takes_part_in(state)
            || match (state.event(), state.setup.visibility) {
                (Some(event), _) => self.may_see_event(viewer, event),
                (None, Visibility::Unlisted) => true,
                (None, _) => {
                    self.is_public(state) || viewer.holds(self.match_keys.get(&state.id).copied())
                }
            }
    }

    /// To anyone who may not see it, it does not exist.
    pub fn check_match(&self, viewer: Viewer, state: &Match) -> Result<()> {
        refuse_if(!self.may_see_match(viewer, state), Refusal::UnknownMatch { id: state.id })
    }

    /// Whether someone who may see a match is led on to its rematch. A public event leads anyone to
    /// its pupils' games, and must not lead on to those that they play by themselves.
    pub fn may_follow_into(&self, viewer: Viewer, rematch: &Match) -> bool {
        viewer.takes_part_in(rematch)
            || self.may_see_match(viewer, rematch) && !self.people.has_pupil(rematch.people())
    }

    /// Whether a list that has found the match may show it.
    pub fn may_list(&self, viewer: Viewer, state: &Match) -> bool {
        viewer.takes_part_in(state) || self.is_public(state)
    }

    /// A match that was created public no longer is if its event is not, and an earlier release
    /// let pupils into public matches.
    fn is_public(&self, state: &Match) -> bool {
        let is_public =
            |event| self.gates.get(&event).is_some_and(|it| it.visibility == Visibility::Public);
        state.setup.is_listed()
            && state.event().is_none_or(is_public)
            && !self.people.has_pupil(state.people())
    }

    /// Whether the viewer is told the full names of a roster's pupils, within an event or outside any.
    pub fn knows(&self, viewer: Viewer, event: Option<TournamentId>, roster: TournamentId) -> bool {
        viewer.player.and_then(|player| self.people.roster_of(player)) == Some(roster)
            || self
                .gates
                .get(&roster)
                .is_some_and(|gate| gate.trusts(viewer) || gate.full_names && event == Some(roster))
    }

    /// For the players of something that the viewer may see.
    pub fn names(
        &self,
        viewer: Viewer,
        event: Option<TournamentId>,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Names {
        self.people.names(players, event, |roster| self.knows(viewer, event, roster))
    }

    pub fn names_in(&self, viewer: Viewer, state: &Match) -> Names {
        self.names(viewer, state.event(), state.participants())
    }

    /// For players whom the viewer has picked by id, which must not be a way to learn a pupil's name.
    pub fn names_by_id(&self, viewer: Viewer, players: &[PlayerId]) -> Names {
        let mut names = self.names(viewer, None, players.iter().copied());
        for &player in players.iter().filter(|&&it| self.is_sheltered_from(viewer, it)) {
            names.shown.insert(player, HIDDEN_NAME.into());
        }
        names
    }

    pub fn is_sheltered_from(&self, viewer: Viewer, player: PlayerId) -> bool {
        self.people.roster_of(player).is_some_and(|roster| !self.knows(viewer, None, roster))
    }
}
