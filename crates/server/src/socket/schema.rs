//! Describes the client's messages for the OpenAPI document, from the types that parse them.

use model::json::NoKeys;
use model::lobbies::{JoinByCode, NewSeek};
use model::matches::{
    BotRequest, JoinRequest, MoveRequest, NewMatch, SeatRequest, TakeBackRequest,
};
use utoipa::PartialSchema;
use utoipa::openapi::schema::{Object, OneOfBuilder, Schema};
use utoipa::openapi::{ObjectBuilder, Ref, RefOr, Type};

use super::protocol::{
    Auth, MessageType, TournamentSubscription, WhichFeed, WhichMoves, WhichSeek, WhichTournament,
};
use crate::prelude::*;
use crate::subscriptions::Subscription;

pub struct ClientMessage;

impl PartialSchema for ClientMessage {
    fn schema() -> RefOr<Schema> {
        use MessageType::*;
        let messages = [
            message::<super::protocol::Auth>(Auth, "Signs the socket in."),
            message::<NoKeys>(Ping, "Asks for the server's time."),
            about_match::<Subscription>(Subscribe, "Asks for a snapshot and then diffs."),
            about_match::<NoKeys>(Unsubscribe, "Stops a match's diffs."),
            message::<WhichFeed>(Subscribe, "Turns a feed on."),
            message::<WhichFeed>(Unsubscribe, "Turns a feed off."),
            message::<TournamentSubscription>(
                Subscribe,
                "Asks how a tournament stands, now and after changes.",
            ),
            message::<WhichTournament>(Unsubscribe, "Stops a tournament's messages."),
            about_match::<WhichMoves>(LegalMoves, "Asks for a seat's legal moves."),
            about_match::<NoKeys>(Hint, "Asks for a hint, in a game against built-in opponents."),
            about_match::<MoveRequest>(Move, "Makes a move."),
            about_match::<SeatRequest>(Resign, "Resigns."),
            about_match::<NoKeys>(Abort, "Aborts a match before everyone has had a turn."),
            about_match::<SeatRequest>(OfferDraw, "Offers a draw, or agrees to one."),
            about_match::<SeatRequest>(DeclineDraw, "Declines a draw, or takes back an offer."),
            about_match::<TakeBackRequest>(TakeBack, "Takes your last move back, or asks to."),
            about_match::<TakeBackRequest>(AcceptTakeBack, "Lets your opponent take a move back."),
            about_match::<TakeBackRequest>(
                DeclineTakeBack,
                "Declines a take-back, or withdraws yours.",
            ),
            message::<NewMatch>(Create, "Creates a match."),
            about_match::<JoinRequest>(Join, "Joins a lobby, or accepts a challenge."),
            message::<JoinByCode>(Join, "Joins a lobby by its code."),
            about_match::<BotRequest>(AddBot, "Gives a seat in your lobby to a built-in opponent."),
            about_match::<NoKeys>(Leave, "Leaves a lobby."),
            about_match::<NoKeys>(Cancel, "Cancels a lobby."),
            about_match::<NoKeys>(Decline, "Declines a challenge."),
            about_match::<NoKeys>(Rematch, "Asks for a rematch, or accepts one."),
            message::<NewSeek>(Seek, "Asks for quick pairing, while this socket stays open."),
            message::<WhichSeek>(WithdrawSeek, "Withdraws a seek."),
        ];
        let choices = messages.into_iter().fold(OneOfBuilder::new(), OneOfBuilder::item);
        choices.description(Some("A message from the client, in a text frame.")).into()
    }
}

impl ToSchema for ClientMessage {
    fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
        Auth::schemas(all);
        WhichFeed::schemas(all);
        WhichMoves::schemas(all);
    }
}

fn message<Keys: PartialSchema>(kind: MessageType, description: &str) -> Object {
    let RefOr::T(Schema::Object(keys)) = Keys::schema() else {
        unreachable!("requests are objects")
    };
    let text = || ObjectBuilder::new().schema_type(Type::String);
    ObjectBuilder::from(keys)
        .description(Some(description))
        .examples(Vec::<&str>::new())
        .property("type", text().enum_values(Some([to_value(&kind)])))
        .required("type")
        .property(
            "id",
            text().description(Some("Repeated in the `ack` or `error`, and the idempotency key.")),
        )
        .build()
}

fn about_match<Keys: PartialSchema>(kind: MessageType, description: &str) -> Object {
    ObjectBuilder::from(message::<Keys>(kind, description))
        .property("match", Ref::from_schema_name("MatchId"))
        .required("match")
        .build()
}
