//! Turns requests into a tournament's setup and options.

use tournament::{Format, Settings, Tiebreak};

use super::change::{Options, Play, TournamentSetup};
use crate::any_game::AnyGame;
use crate::games::schemas;
use crate::matches::{Setup, Terms, TimeControl, Visibility};
use crate::players::check_text;
use crate::prelude::*;

const LONGEST_NAME: usize = 120;
const MOST_CO_ORGANISERS: usize = 500;
const MOST_REPLAYS: i64 = 10;

// Requests leave absent keys out when serialised, so that adding a key in a later release does
// not change the fingerprint of a request that lacks it.
#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Club night", "game": "slimetrail", "format": "swiss", "rounds": 4, "play": "board"})))]
pub struct NewTournament {
    #[schema(min_length = 1, max_length = 120)]
    name: String,
    game: AnyGame,
    /// What `other` is called.
    #[schema(min_length = 1, max_length = 120)]
    game_name: Option<String>,
    /// The game's defaults if left out.
    #[schema(value_type = Option<schemas::Rules>)]
    pub rules: Option<Raw>,
    /// A preset's name from `GET /games`, in place of `rules`.
    preset: Option<String>,
    /// `swiss` if left out.
    format: Option<Format>,
    /// A Swiss needs it. In other formats the size of the field decides.
    rounds: Option<usize>,
    /// Whether a round robin is played twice.
    double: Option<bool>,
    /// The games in each pairing: 1, or 2 with seats exchanged. 1 if left out.
    #[schema(minimum = 1, maximum = 2)]
    games: Option<usize>,
    /// The seats wanted at each table; by default the rules' `players`.
    table_size: Option<usize>,
    /// In the order in which they apply; by default the usual ones for the format.
    tiebreaks: Option<Vec<Tiebreak>>,
    /// Whether a Swiss avoids seating schoolmates together.
    keep_schools_apart: Option<bool>,
    /// `online` if left out, unless the game is `other`.
    play: Option<Play>,
    /// `private` if left out. Its matches follow it.
    visibility: Option<Visibility>,
    /// Whether strangers see its pupils' full names, rather than a first name and an initial.
    full_names: Option<bool>,
    clock: Option<TimeControl>,
    /// Whether its matches count for the players' ratings.
    rated: Option<bool>,
    co_organisers: Option<Vec<PlayerId>>,
    /// By default true online, and false on boards.
    sign_up: Option<bool>,
    /// Ten minutes if left out.
    no_show_ms: Option<i64>,
    auto_advance: Option<bool>,
    break_ms: Option<i64>,
    /// 3 if left out.
    replays: Option<usize>,
}

/// The options to change; see `TournamentOptions`.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentAdjustments)]
pub struct Adjustments {
    #[schema(min_length = 1, max_length = 120)]
    pub name: Option<String>,
    /// Replaces the list. Only the organiser may.
    #[schema(max_items = 500)]
    pub co_organisers: Option<Vec<PlayerId>>,
    /// Hands the whole event over. Only the organiser may, who stays on only if named in `co_organisers`.
    pub organiser: Option<PlayerId>,
    /// For the whole event, with all its games.
    pub visibility: Option<Visibility>,
    pub full_names: Option<bool>,
    pub sign_up: Option<bool>,
    #[schema(minimum = 1_000, maximum = 2_592_000_000_i64)]
    pub no_show_ms: Option<i64>,
    pub auto_advance: Option<bool>,
    #[schema(minimum = 0, maximum = 2_592_000_000_i64)]
    pub break_ms: Option<i64>,
    #[schema(maximum = 10)]
    pub replays: Option<usize>,
    /// Of a Swiss, down to those that are paired. In a split event it reaches the groups, but not the final.
    #[schema(minimum = 1, maximum = 50)]
    pub rounds: Option<usize>,
}

/// How a tournament differs from some settings.
#[derive(Clone, Default)]
pub struct Shape {
    pub format: Option<Format>,
    pub rounds: Option<usize>,
    pub double: Option<bool>,
    pub games: Option<usize>,
    pub tiebreaks: Option<Vec<Tiebreak>>,
    pub keep_schools_apart: Option<bool>,
}

impl Shape {
    /// Another format brings its own defaults.
    pub fn applied_to(self, base: &Settings) -> Result<Settings> {
        let names_tiebreaks = self.tiebreaks.is_some();
        let format = self.format.unwrap_or(base.format);
        let mut settings = if format == base.format { base.clone() } else { Settings::new(format) };
        settings.table_size = base.table_size;
        settings.games = self.games.unwrap_or(base.games);
        settings.rounds = self.rounds.or(settings.rounds);
        settings.double = self.double.unwrap_or(settings.double);
        settings.tiebreaks = self.tiebreaks.unwrap_or(settings.tiebreaks);
        settings.keep_schools_apart =
            self.keep_schools_apart.unwrap_or(settings.keep_schools_apart);
        if names_tiebreaks {
            settings.check_tiebreaks_suit_format()?;
        }
        Ok(settings)
    }
}

impl NewTournament {
    pub fn into_parts(self, organiser: PlayerId) -> Result<(TournamentSetup, Options)> {
        let default_play = if self.game == AnyGame::Other { Play::Board } else { Play::Online };
        let (rated, play) = (self.rated.unwrap_or(false), self.play.unwrap_or(default_play));
        refuse_if(rated && play == Play::Board, Refusal::OnlyOnlineRated)?;
        let (rules, clock, table_size) = self.terms(play)?;
        let game_name =
            self.game_name.map(|it| check_text("game_name", &it, LONGEST_NAME).map(Into::into));

        let mut base = Settings::new(Format::Swiss);
        base.table_size = table_size;
        let Self { format, rounds, double, games, tiebreaks, keep_schools_apart, .. } = self;
        let shape = Shape { format, rounds, double, games, tiebreaks, keep_schools_apart };
        let setup = TournamentSetup {
            organiser,
            parent: None,
            game: self.game,
            game_name: game_name.transpose()?,
            championship: None,
            category: None,
            rules,
            clock,
            rated,
            play,
            visibility: self.visibility.unwrap_or(Visibility::Private),
            full_names: self.full_names.unwrap_or(false),
            settings: shape.applied_to(&base)?,
        };
        let Self { co_organisers, sign_up, no_show_ms, auto_advance, break_ms, replays, .. } = self;
        let name = Some(self.name);
        let given = Adjustments {
            name,
            co_organisers,
            sign_up,
            no_show_ms,
            auto_advance,
            break_ms,
            replays,
            ..Adjustments::default()
        };
        let mut defaults = Options::defaults(play);
        // Nobody is a no-show after ten minutes of a phase that lasts a day.
        let time_away = clock.and_then(TimeControl::time_away).unwrap_or_default();
        defaults.no_show_ms = defaults.no_show_ms.max(time_away);
        Ok((setup, given.applied_to(&defaults, organiser)?))
    }

    /// The rules with their defaults filled in, the clock, and the seats at a table.
    fn terms(&self, play: Play) -> Result<(Raw, Option<TimeControl>, usize)> {
        let Some(game) = self.game.kind() else {
            refuse_if(self.game_name.is_none(), Refusal::OtherGameNeedsName)?;
            let has_terms = self.rules.as_ref().is_some_and(|rules| rules.text() != "{}")
                || self.preset.is_some()
                || self.clock.is_some();
            let suits_boards = play == Play::Board && self.table_size.is_none_or(|size| size == 2);
            refuse_if(has_terms || !suits_boards, Refusal::OtherGameOnBoards)?;
            return Ok((AnyGame::no_rules(), None, 2));
        };
        refuse_if(self.game_name.is_some(), Refusal::GameNameNeedsOther)?;
        let mut rules = game.chosen_rules(self.rules.clone(), self.preset.as_deref())?;
        if let Some(size) = self.table_size {
            rules = game.rules_for_table(rules.as_ref(), size)?;
        }
        let rated = self.rated.unwrap_or(false);
        let table = Terms { game, rules, clock: self.clock, rated }.setup()?;
        Ok((table.rules.into(), table.clock, table.seats.len()))
    }

    pub fn co_organisers(&self) -> &[PlayerId] {
        self.co_organisers.as_deref().unwrap_or_default()
    }
}

impl Options {
    /// It has no name yet.
    pub fn defaults(play: Play) -> Self {
        Self {
            name: String::new(),
            co_organisers: Vec::new(),
            sign_up: play == Play::Online,
            no_show_ms: 10 * MINUTE,
            auto_advance: false,
            break_ms: 0,
            replays: 3,
        }
    }
}

impl Adjustments {
    /// Whether it can take sight of the tournament from anyone.
    pub fn may_shut_out(&self) -> bool {
        self.visibility.is_some() || self.organiser.is_some() || self.co_organisers.is_some()
    }

    pub fn applied_to(self, old: &Options, organiser: PlayerId) -> Result<Options> {
        let name = self.name.as_deref().unwrap_or(&old.name);
        let mut co_organisers = self.co_organisers.unwrap_or_else(|| old.co_organisers.clone());
        co_organisers.retain(|&player| player != organiser);
        co_organisers.sort_unstable();
        co_organisers.dedup();
        let has_too_many = co_organisers.len() > MOST_CO_ORGANISERS;
        refuse_if(has_too_many, Refusal::TooManyCoOrganisers { most: MOST_CO_ORGANISERS })?;
        let no_show_ms = self.no_show_ms.unwrap_or(old.no_show_ms);
        let replays = self.replays.unwrap_or(old.replays).try_into().unwrap_or(i64::MAX);
        Ok(Options {
            name: check_text("name", name, LONGEST_NAME)?.to_owned(),
            co_organisers,
            sign_up: self.sign_up.unwrap_or(old.sign_up),
            no_show_ms: within("no_show_ms", no_show_ms, SECOND, 30 * DAY)?,
            auto_advance: self.auto_advance.unwrap_or(old.auto_advance),
            break_ms: within("break_ms", self.break_ms.unwrap_or(old.break_ms), 0, 30 * DAY)?,
            replays: within("replays", replays, 0, MOST_REPLAYS)? as usize,
        })
    }
}

fn within(key: &str, value: i64, least: i64, most: i64) -> Result<i64> {
    (least..=most).contains(&value).then_some(value).ok_or_else(|| {
        Problem::from(Refusal::NumberOutOfRange { key: key.into(), least, most })
            .with_code(Code::InvalidSettings)
    })
}

impl TournamentSetup {
    /// A match on this tournament's terms, with so many empty seats.
    pub(super) fn table(&self, seats: usize) -> Result<Setup> {
        let game = self.game.kind().ok_or(Refusal::OtherGameOnBoards)?;
        let rules = game.rules_for_table(Some(&self.rules), seats)?;
        let terms = Terms { game, rules, clock: self.clock, rated: self.rated };
        let setup =
            terms.setup().map_err(|problem| problem.at(Place::Table { table_size: seats }))?;
        Ok(Setup { visibility: self.visibility, ..setup })
    }
}
