//! Drawing a Slimetrail board before any match is played on it.

use slimetrail::{Board, Geometry};

use super::prelude::*;
use crate::payer::Payer;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(draw_board))
}

/// Lay out a Slimetrail board
///
/// It stores nothing. A match on this board has the same geometry.
#[utoipa::path(post, path = "/boards", tag = "Matches", security((), ("token" = [])), request_body = Board,
    responses((status = 200, description = "Vertices, drawing positions and edges", body = Geometry)))]
async fn draw_board(
    app: State,
    Address(address): Address,
    StrictViewer(viewer): StrictViewer,
    JsonBody(board): JsonBody<Raw>,
) -> Result<Written> {
    let drawn = Written::by(Cost::Medium, move || {
        Ok(Geometry::of_board(&board.read(Code::InvalidRules, "board")?)?)
    });
    app.limits.shares.of(Payer::of(viewer.player, address)).read(drawn).await?
}
