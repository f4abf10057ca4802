//! The changes that make up a tournament. Their JSON is the stored format: a later release may add
//! changes and optional keys, but must read all of this as it is.

use serde_json::{Map, Value};
use tournament::{Origin, RequestedBye, Settings, TableResult};

use crate::any_game::AnyGame;
use crate::games::schemas;
use crate::matches::{Receipt, TimeControl, Visibility};
use crate::prelude::*;
use crate::problem::Explanation;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = TournamentChangeBody)]
pub enum Change {
    /// Always revision 1.
    Created {
        #[serde(rename = "charter")]
        setup: Arc<TournamentSetup>,
        options: Options,
    },
    Adjusted {
        options: Options,
    },
    VisibilityChanged {
        visibility: Visibility,
        full_names: bool,
    },
    HandedOver {
        organiser: PlayerId,
    },
    /// They cannot sign up, nor see the event if it is private.
    Barred {
        player: PlayerId,
    },
    Unbarred {
        player: PlayerId,
    },
    /// They may enter, whatever `sign_up` says. Only organisers are shown this and the next two.
    Invited {
        players: Vec<PlayerId>,
    },
    Declined {
        player: PlayerId,
    },
    /// An invitation was taken back.
    Uninvited {
        player: PlayerId,
    },
    /// Their schools are gone, from the earlier changes too.
    SchoolsErased {
        entrants: Vec<PlayerId>,
    },
    Entered {
        entrants: Vec<Entrant>,
        /// A latecomer who is `seated` next, for whom even a closed draw has room.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        late: bool,
    },
    /// Before round 1: entries made by mistake, those who change group, or finalists who no longer qualify.
    Removed {
        entrants: Vec<PlayerId>,
    },
    /// A name is the player's own, so a new one does not show here.
    EntrantEdited {
        entrant: Entrant,
    },
    Withdrew {
        entrant: PlayerId,
    },
    Returned {
        entrant: PlayerId,
    },
    ByeRequested {
        entrant: PlayerId,
        round: usize,
        kind: RequestedBye,
    },
    ByeCancelled {
        entrant: PlayerId,
        round: usize,
    },
    /// Online: the holder of a bye was away. It scores nothing, unless they come to a later game.
    ByeMissed {
        entrant: PlayerId,
        round: usize,
    },
    /// A final's seeds from the first down, each with where they come from.
    Seeded {
        entrants: Vec<PlayerId>,
        origins: Vec<Origin>,
        /// Present if a new seating changed the number of rounds of a Swiss.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rounds: Option<usize>,
        /// The finalists who have played each other, with whoever started their last game first.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(value_type = Vec<Vec<PlayerId>>)]
        met: Vec<[PlayerId; 2]>,
    },
    RoundsChanged {
        rounds: usize,
    },
    Paired {
        round: usize,
        tables: Vec<Vec<PlayerId>>,
        byes: Vec<PlayerId>,
        /// Online: those who missed a game and have not shown up since. For this round they are as if withdrawn.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        left_out: Vec<PlayerId>,
    },
    Unpaired {
        round: usize,
    },
    /// A latecomer plays whoever had the bye.
    Seated {
        round: usize,
        entrant: PlayerId,
        opponent: PlayerId,
        /// Whether the latecomer moves first.
        starts: bool,
    },
    Swapped {
        round: usize,
        entrants: [PlayerId; 2],
    },
    /// Matches were created for tables of the latest round.
    GamesStarted {
        games: Vec<Game>,
    },
    /// A result, or a correction. It has a `match` if that match gave it.
    Result {
        round: usize,
        table: usize,
        result: TableResult,
        #[serde(skip_serializing_if = "Option::is_none")]
        r#match: Option<MatchId>,
    },
    ResultCleared {
        round: usize,
        table: usize,
    },
    /// Online: the table lost its result or its running match, and gets a new match.
    TableReplayed {
        round: usize,
        table: usize,
    },
    /// `auto_advance` could not pair the next round. It tries again after any other change.
    Stalled(Stall),
    /// It may come again. With no groups, the event is whole again.
    Split {
        groups: Vec<TournamentId>,
        /// The revisions of the groups that it deleted, which go on counting in the event's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        dropped_revisions: Option<u32>,
    },
    /// The two groups have it in their own logs too.
    Moved {
        entrant: PlayerId,
        group: TournamentId,
    },
    /// Each group has the pairing in its own log.
    GroupsPaired {
        round: usize,
    },
    GroupsUnpaired {
        round: usize,
    },
    Promoted {
        r#final: TournamentId,
        /// Those who were tied at a group's cut, and did not go on.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        tied_out: Vec<PlayerId>,
    },
    FinalWithdrawn {
        /// The final's revision, which goes on counting in the event's.
        dropped_revisions: u32,
    },
    Finished,
    Reopened,
    /// All that is stored of a deleted tournament, so no client is shown it.
    Deleted,
}

impl Change {
    /// Whether it names players who need not have entered.
    pub(super) fn is_about_invitations(&self) -> bool {
        matches!(self, Self::Invited { .. } | Self::Declined { .. } | Self::Uninvited { .. })
    }

    /// The entrants whose details it holds.
    pub(super) fn entrants(&self) -> &[Entrant] {
        match self {
            Self::Entered { entrants, .. } => entrants,
            Self::EntrantEdited { entrant } => std::slice::from_ref(entrant),
            _ => &[],
        }
    }

    pub(super) fn entrants_mut(&mut self) -> &mut [Entrant] {
        match self {
            Self::Entered { entrants, .. } => entrants,
            Self::EntrantEdited { entrant } => std::slice::from_mut(entrant),
            _ => &mut [],
        }
    }
}

/// What a tournament is created with. Only its organiser, its visibility and `full_names` can change.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentCharter)]
pub struct TournamentSetup {
    pub organiser: PlayerId,
    /// The event that this is a group or the final of.
    pub parent: Option<TournamentId>,
    pub game: AnyGame,
    /// For `other`, and in a championship.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub championship: Option<ChampionshipId>,
    /// In a championship, such as an age group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// With every default filled in. `players` follows each table's size.
    #[schema(value_type = schemas::Rules)]
    pub rules: Raw,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    pub play: Play,
    pub visibility: Visibility,
    /// Whether strangers see its pupils' full names, rather than a first name and an initial.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub full_names: bool,
    pub settings: Settings,
}

/// `online` creates a match for each table. On a `board`, organisers enter the results.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    Online,
    Board,
}

/// What organisers can change at any time.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentOptions)]
pub struct Options {
    pub name: String,
    pub co_organisers: Vec<PlayerId>,
    /// Whether people may enter themselves: anyone who knows the id or, if it is private, has its sign-up key.
    pub sign_up: bool,
    /// How long an online entrant has for their first move and, with no clock, for every move.
    pub no_show_ms: i64,
    /// Whether a round is paired by itself once the one before is complete.
    pub auto_advance: bool,
    /// The pause before that.
    pub break_ms: i64,
    /// How often an undecided online knockout table is replayed before it is left to the organiser.
    pub replays: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = EnteredPlayer)]
pub struct Entrant {
    pub id: PlayerId,
    pub school: Option<String>,
    pub rating: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = StartedGame)]
pub struct Game {
    pub table: usize,
    pub r#match: MatchId,
}

/// Why a tournament cannot advance by itself: the refusal that pairing by hand would get.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Stall {
    pub code: String,
    /// Left out of a stall that was stored before refusals had reasons, as is `params`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<std::collections::HashMap<String, Value>>)]
    pub params: Option<Map<String, Value>>,
    pub detail: String,
}

impl From<Problem> for Stall {
    fn from(problem: Problem) -> Self {
        let Explanation { code, reason, params, detail } = problem.explain();
        Self { code: code.as_str().into(), reason: Some(reason), params: Some(params), detail }
    }
}

impl Stall {
    /// As the whole event reports it of a group or of the final.
    pub(super) fn in_group(mut self, group: &str) -> Self {
        self.params.iter_mut().for_each(|params| _ = params.insert("group".into(), group.into()));
        Self { detail: format!("{group}: {}", self.detail), ..self }
    }
}

/// A change in its place in a tournament's log.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = TournamentChange)]
pub struct Entry {
    /// The revision that the change led to.
    pub revision: u32,
    pub at: Time,
    /// Null if the server made it.
    pub by: Option<PlayerId>,
    #[serde(flatten)]
    pub change: Change,
    #[serde(skip)]
    pub receipt: Option<Receipt>,
}
