//! Pairing, standings and tie-breaks for Swiss, round-robin and knockout events.
//!
//! A [`Tournament`] is a plain value. Its changes are cheap, and a refused one changes nothing, so a
//! log of changes can be replayed. The one costly step, [`Tournament::pair_next`], only proposes a
//! [`Pairing`]; a log stores that, and so never depends on the pairing algorithm.
//!
//! Entrants and seats are indices from 0. Rounds and tables are numbers from 1.
//!
//! ```
//! use tournament::{Entrant, Settings, TableResult, Tournament};
//!
//! let mut event = Tournament::new(Settings::swiss(3))?;
//! for name in ["Ana", "Rui", "Inês", "Tiago", "Marta"] {
//!     event.add_entrant(Entrant::new(name))?;
//! }
//! while event.rounds_left() > 0 {
//!     let pairing = event.pair_next()?;
//!     let round = event.add_round(&pairing)?;
//!     for table in event.open_tables() {
//!         // Whoever entered first wins.
//!         let seated = &event.table(round, table)?.entrants;
//!         let seat = usize::from(seated[1] < seated[0]);
//!         event.set_result(round, table, TableResult::win(seat))?;
//!     }
//! }
//! event.finish()?;
//!
//! let first = &event.standings()[0];
//! assert_eq!((event.entrant(first.entrant)?.name.as_str(), first.points), ("Ana", 3.0));
//! # Ok::<(), tournament::Error>(())
//! ```
//!
//! Four things can surprise a caller that starts a game for each table:
//!
//! - In a round robin or a knockout, [`Tournament::add_round`] forfeits the tables of withdrawn
//!   entrants at once. Only [`Tournament::open_tables`] need a game, and there may be none.
//! - With two [games](Settings::games) in a pairing, each is a [table](Tournament::tables) of its own.
//! - In a knockout, a draw or a shared win leaves its table [undecided](Tournament::is_undecided).
//! - Correcting a knockout result can reseat a later table, which [`Tournament::set_result`] returns.
//!
//! The feature `openapi` adds `utoipa` schemas to the types that travel as JSON.

mod attendance;
mod cells;
mod crosstable;
mod entrant;
mod entry;
mod error;
mod groups;
mod latecomers;
mod pairing;
mod points;
mod quitters;
mod results;
mod round;
mod schedule;
mod schools;
mod seeding;
mod series;
mod settings;
mod standings;
mod tiebreak;
mod tournament;
mod trf;
mod undo;

pub use attendance::FreePoint;
pub use cells::{Cell, Outcome};
pub use crosstable::CrosstableRow;
pub use entrant::{Entrant, MAX_ENTRANTS, MAX_NAME_CHARS, MAX_RATING};
pub use error::{Error, ErrorKind};
pub use groups::{Qualifier, qualifiers, split_into_groups, tied_at_cut};
pub use pairing::group_mates::{Origin, separate_group_mates};
pub use round::{Bye, ByeKind, Pairing, RequestedBye, Round, Table, TableResult};
pub use schools::{SchoolStanding, rank_schools, school_key};
pub use series::GameOfPairing;
pub use settings::{Format, MAX_ROUND_ROBIN_ENTRANTS, MAX_SWISS_ROUNDS, MAX_TABLE_SIZE, Settings};
pub use standings::Standing;
pub use tiebreak::Tiebreak;
pub use tournament::Tournament;
pub use trf::{Date, TrfHeader};
