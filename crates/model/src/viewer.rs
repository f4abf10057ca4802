//! Who may see what. Every read names its viewer, and is decided here.

use crate::matches::Match;
use crate::prelude::*;
use crate::tournaments::State;

/// Whoever is reading.
#[derive(Clone, Copy)]
pub enum Viewer {
    Anonymous,
    Player(PlayerId),
}

/// Something that is asked for by its id or its name.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// With its past versions, its events, its record and its analysis.
    Match(&'a Match),
    JoinCode(&'a Match),
    /// With its reports, its changes and its results.
    Tournament(&'a State),
    /// A tournament as a list shows it.
    TournamentSummary(TournamentId),
    /// A profile, and the history of its ratings.
    Player(PlayerId),
    Leaderboard,
    PublicLobbies,
}

impl Viewer {
    pub fn check(self, subject: Subject) -> Result<()> {
        match subject {
            // Ids cannot be guessed, so knowing one is enough, even if it is unlisted.
            Subject::Match(_) | Subject::Tournament(_) | Subject::Player(_) => Ok(()),
            Subject::TournamentSummary(_) => Ok(()),
            Subject::Leaderboard | Subject::PublicLobbies => Ok(()),
            Subject::JoinCode(lobby) => match self {
                Self::Player(it) if lobby.setup.creator == Some(it) || lobby.is_seated(it) => {
                    Ok(())
                }
                _ => Err(Refusal::JoinCodeNotYours.into()),
            },
        }
    }

    /// For a list, which leaves out what it may not show.
    pub fn may_see(self, subject: Subject) -> bool {
        self.check(subject).is_ok()
    }

    /// The queries of lists and feeds find what is public, and also the unlisted matches and tournaments that this
    /// player takes part in or runs.
    pub fn sees_unlisted_of(self) -> Option<PlayerId> {
        self.player()
    }

    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Anonymous => None,
            Self::Player(player) => Some(player),
        }
    }
}

impl From<Option<PlayerId>> for Viewer {
    fn from(player: Option<PlayerId>) -> Self {
        player.map_or(Self::Anonymous, Self::Player)
    }
}
