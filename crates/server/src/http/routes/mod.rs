//! Handlers, by subject. They parse, call one operation, and shape its answer.

mod account;
mod analysis;
mod boards;
mod championships;
mod keys;
mod lobbies;
mod matches;
mod play;
mod players;
mod prelude;
mod puzzles;
mod qr_codes;
mod records;
mod report_files;
mod results;
mod rosters;
mod server;
mod tournaments;
mod webhooks;

use prelude::Routes;

/// What sits under `/api/v1`.
pub fn api() -> Routes {
    players::routes()
        .merge(account::routes())
        .merge(lobbies::routes())
        .merge(play::routes())
        .merge(matches::routes())
        .merge(boards::routes())
        .merge(results::routes())
        .merge(records::routes())
        .merge(analysis::routes())
        .merge(puzzles::routes())
        .merge(tournaments::routes())
        .merge(championships::routes())
        .merge(keys::routes())
        .merge(webhooks::routes())
        .merge(qr_codes::routes())
        .merge(server::routes())
}

pub use server::root;
