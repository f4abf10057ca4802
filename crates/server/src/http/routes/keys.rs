//! Watch keys and sign-up keys.

use super::prelude::*;
use crate::keys::{Door, KeyLink};

/// Each key can be shown, replaced and withdrawn.
macro_rules! keys {
    ($($door:ident($id:ident) at $path:literal {
        $(#[doc = $show_doc:literal])+ $show:ident,
        $(#[doc = $replace_doc:literal])+ $replace:ident,
        $(#[doc = $withdraw_doc:literal])+ $withdraw:ident,
    })+) => {
        pub fn routes() -> Routes {
            Routes::new()$(.routes(routes!($show, $replace, $withdraw)))+
        }

        $(
            $(#[doc = $show_doc])+
            #[utoipa::path(get, path = $path, tag = "Keys", security(("token" = [])), params(("id" = $id, Path)),
                responses((status = 200, description = "The key", body = KeyLink)))]
            async fn $show(app: State, caller: Caller, Path(id): Path<$id>) -> Result<Json<KeyLink>> {
                Ok(Json(app.keys.current(caller.player, Door::$door(id)).await?))
            }

            $(#[doc = $replace_doc])+
            #[utoipa::path(post, path = $path, tag = "Keys", security(("token" = [])), params(("id" = $id, Path)),
                responses((status = 201, description = "The key. The last one works nowhere any more", body = KeyLink)))]
            async fn $replace(
                app: State,
                caller: Caller,
                Path(id): Path<$id>,
                _: JsonBody<NoKeys>,
            ) -> Created<KeyLink> {
                Ok((StatusCode::CREATED, Json(app.keys.replace(caller.player, Door::$door(id)).await?)))
            }

            $(#[doc = $withdraw_doc])+
            #[utoipa::path(delete, path = $path, tag = "Keys", security(("token" = [])), params(("id" = $id, Path)),
                responses((status = 204, description = "It works nowhere any more")))]
            async fn $withdraw(app: State, caller: Caller, Path(id): Path<$id>) -> Result<StatusCode> {
                app.keys.withdraw(caller.player, Door::$door(id)).await?;
                Ok(StatusCode::NO_CONTENT)
            }
        )+
    };
}

keys! {
    WatchEvent(TournamentId) at "/tournaments/{id}/watch-key" {
        /// Get an event's watch key
        get_event_watch_key,
        /// Make a new watch key for an event
        ///
        /// It opens the whole event for reading, with its games and its pupils' full names.
        replace_event_watch_key,
        /// Withdraw an event's watch key
        withdraw_event_watch_key,
    }
    SignUp(TournamentId) at "/tournaments/{id}/sign-up-key" {
        /// Get an event's sign-up key
        get_sign_up_key,
        /// Make a new sign-up key for an event
        ///
        /// It opens a private event's document, and lets its holder join while `sign_up` is on.
        replace_sign_up_key,
        /// Withdraw an event's sign-up key
        withdraw_sign_up_key,
    }
    WatchMatch(MatchId) at "/matches/{id}/watch-key" {
        /// Get a match's watch key
        get_match_watch_key,
        /// Make a new watch key for a match
        ///
        /// For its creator and players. It gives no seat.
        replace_match_watch_key,
        /// Withdraw a match's watch key
        withdraw_match_watch_key,
    }
}
