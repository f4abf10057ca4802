//! Who is let into an event, with its groups, its final and its games.

use std::collections::HashSet;

use super::{AccessKey, Viewer};
use crate::matches::Visibility;
use crate::prelude::*;

/// An event as it stands now. Its members are only those among the viewers who were asked about.
pub struct Gate {
    pub visibility: Visibility,
    pub full_names: bool,
    pub watch_key: Option<AccessKey>,
    pub sign_up_key: Option<AccessKey>,
    pub organisers: HashSet<PlayerId>,
    pub entrants: HashSet<PlayerId>,
}

impl Gate {
    pub(super) fn admits(&self, viewer: Viewer) -> bool {
        !self.is_private() || self.is_member(viewer) || viewer.holds(self.watch_key)
    }

    pub(super) fn lets_sign_up(&self, viewer: Viewer) -> bool {
        !self.is_private() || self.is_member(viewer) || viewer.holds(self.sign_up_key)
    }

    /// Whether the viewer is told its pupils' full names. Anyone may have signed up, or been
    /// passed the link to, so it is not enough to be an entrant.
    pub(super) fn trusts(&self, viewer: Viewer) -> bool {
        viewer.holds(self.watch_key)
            || viewer.player.is_some_and(|player| self.organisers.contains(&player))
    }

    fn is_private(&self) -> bool {
        self.visibility == Visibility::Private
    }

    fn is_member(&self, viewer: Viewer) -> bool {
        viewer.player.is_some_and(|it| self.organisers.contains(&it) || self.entrants.contains(&it))
    }
}
