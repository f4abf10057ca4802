//! Commands to a match. Each answers with the match as the command left it.

use model::matches::{
    Action, BotRequest, Command, Document, JoinRequest, MoveRequest, SeatRequest, TakeBackRequest,
};

use super::prelude::*;

macro_rules! commands {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident($path:literal, $tag:literal $(, $($request_body:tt)+)?) takes $body:ty => $action:expr;
    )+) => {
        pub fn routes() -> Routes {
            Routes::new()$(.routes(routes!($name)))+
        }

        $(
            $(#[doc = $doc])+
            #[utoipa::path(post, path = $path, tag = $tag, security(("token" = [])),
                params(("id" = MatchId, Path), IdempotencyKey), $($($request_body)+,)?
                responses((status = 200, description = "The match as the command left it", body = Document)))]
            async fn $name(
                app: State,
                caller: Caller,
                Path(id): Path<MatchId>,
                key: IdempotencyKey,
                JsonBody(body): JsonBody<$body>,
            ) -> Result<Json<Document>> {
                let command = Command::new(caller.player, ($action)(body), key.get())?;
                Ok(Json(app.matches.execute(id, command).await?))
            }
        )+
    };
}

commands! {
    /// Join a lobby, or accept a challenge
    ///
    /// The last seat starts play. Joining again changes nothing.
    join("/matches/{id}/join", "Lobbies", request_body = Option<JoinRequest>) takes JoinRequest => Action::Join;

    /// Give a seat in your lobby to a built-in opponent
    add_bot("/matches/{id}/bots", "Lobbies", request_body = BotRequest) takes BotRequest => Action::AddBot;

    /// Leave a lobby
    leave("/matches/{id}/leave", "Lobbies") takes NoKeys => |_| Action::Leave;

    /// Cancel your lobby or challenge
    cancel("/matches/{id}/cancel", "Lobbies") takes NoKeys => |_| Action::Cancel;

    /// Decline a challenge
    decline("/matches/{id}/decline", "Lobbies") takes NoKeys => |_| Action::Decline;

    /// Make a move
    ///
    /// The move is committed before this answers, and before any socket hears of it.
    make_move("/matches/{id}/moves", "Play", request_body = MoveRequest) takes MoveRequest => Action::Move;

    /// Resign
    resign("/matches/{id}/resign", "Play", request_body = Option<SeatRequest>) takes SeatRequest => Action::Resign;

    /// Abort a match before everyone has had a turn
    abort("/matches/{id}/abort", "Play") takes NoKeys => |_| Action::Abort;

    /// Offer a draw, or agree to one
    ///
    /// The match is drawn once everyone still playing has offered.
    offer_draw("/matches/{id}/offer-draw", "Play", request_body = Option<SeatRequest>)
        takes SeatRequest => Action::OfferDraw;

    /// Decline a draw, or take back an offer
    decline_draw("/matches/{id}/decline-draw", "Play", request_body = Option<SeatRequest>)
        takes SeatRequest => Action::DeclineDraw;

    /// Take your last move back, or ask to
    ///
    /// In unrated Slimetrail outside tournaments. Any reply to the move goes too. It happens at once,
    /// unless another person must accept.
    take_back("/matches/{id}/take-back", "Play", request_body = Option<TakeBackRequest>)
        takes TakeBackRequest => Action::TakeBack;

    /// Let your opponent take a move back
    accept_take_back("/matches/{id}/accept-take-back", "Play", request_body = Option<TakeBackRequest>)
        takes TakeBackRequest => Action::AcceptTakeBack;

    /// Decline a take-back, or withdraw your request
    decline_take_back("/matches/{id}/decline-take-back", "Play", request_body = Option<TakeBackRequest>)
        takes TakeBackRequest => Action::DeclineTakeBack;
}
