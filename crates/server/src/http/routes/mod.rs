//! Handlers, by subject. They parse, call one operation, and shape its answer.

mod analysis;
mod lobbies;
mod matches;
mod play;
mod players;
mod prelude;
mod records;
mod results;
mod server;
mod tournaments;
mod webhooks;

use prelude::Routes;

/// What sits under `/api/v1`.
pub fn api() -> Routes {
    let subjects = [
        players::routes,
        lobbies::routes,
        play::routes,
        matches::routes,
        results::routes,
        records::routes,
        analysis::routes,
        tournaments::routes,
        webhooks::routes,
        server::routes,
    ];
    subjects.into_iter().fold(Routes::new(), |all, routes| all.merge(routes()))
}

pub use server::root;
