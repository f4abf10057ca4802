//! A player's own profile and settings, and whom they have blocked.

use model::matches::PlayerView;
use model::players::{Account, check_name};
use model::ratings::Profile;

use super::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_me, change_me, erase_me))
        .routes(routes!(list_blocks))
        .routes(routes!(block_player, unblock_player))
}

#[derive(Serialize, ToSchema)]
struct OwnProfile {
    #[serde(flatten)]
    profile: Profile,
    #[serde(flatten)]
    account: Account,
}

/// Get your own profile
#[utoipa::path(get, path = "/players/me", tag = "Players", security(("token" = [])),
    responses((status = 200, description = "The profile", body = OwnProfile)))]
async fn get_me(app: State, Caller { player, .. }: Caller) -> Result<Json<OwnProfile>> {
    let profile = app.ratings.profile(player.into(), player).await?;
    Ok(Json(OwnProfile { profile, account: app.players.account(player).await? }))
}

/// A key that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ProfileEdits {
    /// It shows in every match, past versions included.
    #[schema(min_length = 1, max_length = 64)]
    name: Option<String>,
    /// Whether others may challenge you.
    challenges: Option<bool>,
}

/// Rename yourself, or turn challenges off or on
#[utoipa::path(patch, path = "/players/me", tag = "Players", security(("token" = [])), request_body = ProfileEdits,
    responses((status = 200, description = "The profile", body = OwnProfile)))]
async fn change_me(
    app: State,
    caller: Caller,
    JsonBody(edits): JsonBody<ProfileEdits>,
) -> Result<Json<OwnProfile>> {
    if let Some(name) = edits.name {
        app.players.rename_self(caller.player, check_name(&name)?).await?;
    }
    if let Some(are_on) = edits.challenges {
        app.players.set_challenges(caller.player, are_on).await?;
    }
    get_me(app, caller).await
}

/// Erase your name, schools and tokens
///
/// You leave your lobbies and resign your running matches. Your opponents' games stay whole. An event
/// that only you organise must first be handed over or deleted.
#[utoipa::path(delete, path = "/players/me", tag = "Players", security(("token" = [])),
    responses((status = 204, description = "Erased on every node")))]
async fn erase_me(app: State, caller: Caller) -> Result<StatusCode> {
    app.erasure.erase(caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the players whom you have blocked
#[utoipa::path(get, path = "/players/me/blocks", tag = "Players", security(("token" = [])), params(Paging),
    responses((status = 200, description = "The players", body = Page<PlayerView>)))]
async fn list_blocks(
    app: State,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Raw>>> {
    Ok(Json(paging.page(app.blocks.list(caller.player).await?)?))
}

/// Block a player
///
/// Neither of you can challenge the other, join the other's lobby or be paired with the other, outside
/// tournaments. Their challenges that are waiting are declined.
#[utoipa::path(put, path = "/players/me/blocks/{id}", tag = "Players", security(("token" = [])),
    params(("id" = PlayerId, Path)), responses((status = 204, description = "Blocked on every node")))]
async fn block_player(
    app: State,
    caller: Caller,
    Path(id): Path<PlayerId>,
    _: JsonBody<NoKeys>,
) -> Result<StatusCode> {
    app.blocks.block(caller.player, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a player
#[utoipa::path(delete, path = "/players/me/blocks/{id}", tag = "Players", security(("token" = [])),
    params(("id" = PlayerId, Path)), responses((status = 204, description = "Not blocked")))]
async fn unblock_player(
    app: State,
    caller: Caller,
    Path(id): Path<PlayerId>,
) -> Result<StatusCode> {
    app.blocks.unblock(caller.player, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
