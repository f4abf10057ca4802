//! Self-contained records of matches, as JSON or as a move list.

pub mod move_list;
pub mod replay;
pub mod size;

use crate::games::{Kind, Outcome, schemas};
use crate::matches::{Entry, Event, Match, Names, Status, TimeControl};
use crate::prelude::*;

const FORMAT_VERSION: u32 = 1;

/// Everything needed to replay a match. An import needs only `game` and `actions`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// 1.
    format_version: Option<u32>,
    /// The match that the record came from. An import gets an id of its own.
    id: Option<MatchId>,
    game: Kind,
    #[schema(value_type = Option<schemas::Rules>)]
    rules: Option<Raw>,
    rules_version: Option<u32>,
    /// In seat order.
    #[serde(default)]
    players: Vec<RecordedPlayer>,
    /// For information: an import has no running clock, and is never rated.
    clock: Option<TimeControl>,
    /// Whether each phase lasts until an `end_phase` action, as under a fixed clock.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fixed_phases: bool,
    /// How many of the first moves came with the match, and were not chosen by its players.
    #[serde(skip_serializing_if = "Option::is_none")]
    given_moves: Option<u32>,
    rated: Option<bool>,
    created_at: Option<Time>,
    #[schema(value_type = Vec<RecordedAction>)]
    actions: Vec<Raw>,
    /// On import it must be what the actions lead to.
    result: Option<Outcome>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RecordedPlayer {
    id: Option<PlayerId>,
    name: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RecordedAction {
    /// `move` if left out.
    #[serde(default)]
    r#type: ActionType,
    /// May be left out of a move when only one seat can act, of a draw and of a phase's end.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schemas::Move>)]
    r#move: Option<Raw>,
    /// The server played the move, at a phase's deadline.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    forced: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Time>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActionType {
    #[default]
    Move,
    Resign,
    Timeout,
    /// Everyone still playing agreed to a draw.
    Draw,
    /// A fixed phase reached its deadline.
    EndPhase,
    /// The seat took its last move back, with any reply to it.
    TakeBack,
}

impl RecordedAction {
    fn new(r#type: ActionType, seat: Option<usize>) -> Self {
        Self { r#type, seat, r#move: None, forced: false, at: None }
    }
}

/// Refuses a record for what is wrong with one of its actions.
fn in_move(move_number: usize, problem: Problem) -> Problem {
    problem.with_code(Code::InvalidRecord).at(Place::Move { move_number })
}

fn players_of(state: &Match) -> Result<Vec<PlayerId>> {
    state.occupants().collect::<Option<_>>().ok_or_else(|| Refusal::NoRecordYet.into())
}

impl Record {
    /// The ids that it gives its players, which may be another server's.
    pub fn player_ids(&self) -> Vec<PlayerId> {
        self.players.iter().filter_map(|player| player.id).collect()
    }

    /// What it costs to go through all of it once.
    pub fn cost(&self) -> Cost {
        if self.actions.len() <= 50_000 { Cost::Medium } else { Cost::Long }
    }

    fn bare(game: Kind, rules: Option<Raw>, actions: Vec<Raw>) -> Self {
        Self {
            format_version: None,
            id: None,
            game,
            rules,
            rules_version: None,
            players: Vec::new(),
            clock: None,
            fixed_phases: false,
            given_moves: None,
            rated: None,
            created_at: None,
            actions,
            result: None,
        }
    }

    /// The text of a match's record before its actions, and after them. A record can be too large to
    /// hold in memory, so [`Self::actions`] writes those a page at a time.
    pub fn around_actions(state: &Match, names: &Names) -> Result<(String, String)> {
        let recorded =
            |id| RecordedPlayer { id: Some(id), name: names.player(id).name.to_string() };
        let mut before = to_text(&Self {
            format_version: Some(FORMAT_VERSION),
            id: Some(state.id),
            game: state.setup.game,
            rules: Some(state.setup.rules.clone().into()),
            rules_version: Some(state.setup.rules_version),
            players: players_of(state)?.into_iter().map(recorded).collect(),
            clock: state.setup.clock,
            fixed_phases: state.setup.fixed_phases,
            given_moves: Some(state.setup.given_moves).filter(|&given| given > 0),
            rated: Some(state.setup.rated),
            created_at: Some(state.created_at),
            actions: Vec::new(),
            result: state.result.clone(),
        });
        // Only the result follows the list, and it holds nobody's text.
        let list_ends = before.rfind(r#"],"result":"#).expect("a record ends with its result");
        let after = before.split_off(list_ends);
        Ok((before, after))
    }

    /// The text of each action among some entries of a match's log.
    pub fn actions(state: &Match, entries: &[Entry]) -> impl Iterator<Item = String> {
        let is_draw = |version| version == state.version && state.status == Status::Finished;
        entries.iter().filter_map(move |entry| {
            let action = match entry.event {
                Event::Move { seat, ref action, forced } => RecordedAction {
                    r#move: Some(action.clone()),
                    forced,
                    ..RecordedAction::new(ActionType::Move, Some(seat))
                },
                Event::Resigned { seat } => RecordedAction::new(ActionType::Resign, Some(seat)),
                Event::TimedOut { seat } => RecordedAction::new(ActionType::Timeout, Some(seat)),
                Event::TakenBack { seat, .. } => {
                    RecordedAction::new(ActionType::TakeBack, Some(seat))
                }
                Event::PhaseEnded => RecordedAction::new(ActionType::EndPhase, None),
                Event::DrawOffered { .. } if is_draw(entry.version) => {
                    RecordedAction::new(ActionType::Draw, None)
                }
                _ => return None,
            };
            Some(to_text(&RecordedAction { at: Some(entry.at), ..action }))
        })
    }
}
