//! Players and their tokens.

use model::players::{
    Secret, SignInCode, SignOutKey, SignOutOutlook, Token, TokenInfo, check_name,
};
use model::ratings::Profile;

use super::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(sign_up))
        .routes(routes!(sign_in))
        .routes(routes!(get_sign_out, sign_out))
        .routes(routes!(issue_own_link))
        .routes(routes!(get_me, rename_me, erase_me))
        .routes(routes!(list_tokens, add_token))
        .routes(routes!(revoke_token))
        .routes(routes!(get_player))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Naming {
    /// Need not be unique. Spaces around it are dropped, and control characters are refused.
    #[schema(min_length = 1, max_length = 64, examples("Ana"))]
    name: String,
}

#[derive(Serialize, ToSchema)]
struct NewPlayer {
    id: PlayerId,
    name: String,
    token: Token,
}

/// Sign up
#[utoipa::path(post, path = "/players", tag = "Players", request_body = Naming,
    responses((status = 201, description = "The player, with a token that is shown once", body = NewPlayer)))]
async fn sign_up(
    app: State,
    Address(address): Address,
    JsonBody(request): JsonBody<Naming>,
) -> Created<NewPlayer> {
    let name = check_name(&request.name)?;
    app.limits.charge(Quota::SignUps, address)?;
    let (id, token) = app.players.sign_up(name).await?;
    Ok((StatusCode::CREATED, Json(NewPlayer { id, name: name.into(), token })))
}

/// Has one of the two keys.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SignIn {
    code: Option<SignInCode>,
    /// What follows a link's `#`. `code` takes that too, but here a lasting code is refused.
    link: Option<SignInCode>,
}

/// Sign in with a code or a link
///
/// A link works once. A slip's code lasts, and with 50 tokens held it revokes the oldest.
#[utoipa::path(post, path = "/sign-in", tag = "Players", request_body = SignIn,
    responses((status = 201, description = "The player, with a new token that is shown once", body = NewPlayer)))]
async fn sign_in(
    app: State,
    Address(address): Address,
    JsonBody(request): JsonBody<SignIn>,
) -> Created<NewPlayer> {
    let secret = match (request.code, request.link) {
        (Some(code), None) => Secret::Typed(code),
        (None, Some(link)) => Secret::Linked(link),
        _ => return Err(Refusal::CodeOrLink.into()),
    };
    app.limits.charge(Quota::SignUps, address)?;
    let (id, name, token) = app.players.sign_in(&secret).await?;
    Ok((StatusCode::CREATED, Json(NewPlayer { id, name, token })))
}

/// See what signing out would leave you
#[utoipa::path(get, path = "/sign-out", tag = "Players", security(("token" = [])),
    responses((status = 200, description = "Your ways back, and this token's key", body = SignOutOutlook)))]
async fn get_sign_out(app: State, caller: Caller) -> Result<Json<SignOutOutlook>> {
    Ok(Json(app.players.sign_out_outlook(caller.token).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SignOut {
    /// Signs out the token that it belongs to, in place of the request's own.
    key: Option<SignOutKey>,
}

/// Sign out
///
/// Revokes the token, even if it is your last, and your unused links. A slip's code goes on working.
#[utoipa::path(post, path = "/sign-out", tag = "Players", security((), ("token" = [])), request_body = SignOut,
    responses((status = 204, description = "No node or open socket accepts the token any more")))]
async fn sign_out(
    app: State,
    caller: Result<Caller>,
    JsonBody(request): JsonBody<SignOut>,
) -> Result<StatusCode> {
    match request.key {
        Some(key) => app.players.sign_out_with_key(key).await?,
        None => {
            let Caller { player, token } = caller?;
            app.players.sign_out(player, token).await?
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct OwnLink {
    /// A path on this server, with a secret in its fragment.
    link: String,
    code: SignInCode,
    expires_at: Time,
}

/// Get a link that signs you in on another device
///
/// It replaces your last one. The link and its code work once between them.
#[utoipa::path(post, path = "/players/me/link", tag = "Players", security(("token" = [])),
    responses((status = 201, description = "The link, shown once", body = OwnLink)))]
async fn issue_own_link(app: State, caller: Caller, _: JsonBody<NoKeys>) -> Created<OwnLink> {
    let (pass, expires_at) = app.players.issue_own_pass(caller.player).await?;
    Ok((StatusCode::CREATED, Json(OwnLink { link: pass.link(), code: pass.code, expires_at })))
}

/// Get a player's profile
#[utoipa::path(get, path = "/players/{id}", tag = "Players", params(("id" = PlayerId, Path)),
    responses((status = 200, description = "The profile", body = Profile)))]
async fn get_player(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<PlayerId>,
) -> Result<Json<Profile>> {
    Ok(Json(app.ratings.profile(viewer, id).await?))
}

/// Get your own profile
#[utoipa::path(get, path = "/players/me", tag = "Players", security(("token" = [])),
    responses((status = 200, description = "The profile", body = Profile)))]
async fn get_me(app: State, caller: Caller) -> Result<Json<Profile>> {
    Ok(Json(app.ratings.profile(Viewer::Player(caller.player), caller.player).await?))
}

/// Rename yourself
///
/// The new name shows in every match, past versions included.
#[utoipa::path(patch, path = "/players/me", tag = "Players", security(("token" = [])), request_body = Naming,
    responses((status = 200, description = "The profile", body = Profile)))]
async fn rename_me(
    app: State,
    caller: Caller,
    JsonBody(request): JsonBody<Naming>,
) -> Result<Json<Profile>> {
    app.players.rename_self(caller.player, check_name(&request.name)?).await?;
    Ok(Json(app.ratings.profile(Viewer::Player(caller.player), caller.player).await?))
}

/// Erase your name and tokens
///
/// You leave your lobbies and resign your running matches. Your opponents' games stay whole.
#[utoipa::path(delete, path = "/players/me", tag = "Players", security(("token" = [])),
    responses((status = 204, description = "Erased on every node")))]
async fn erase_me(app: State, caller: Caller) -> Result<StatusCode> {
    app.erasure.erase(caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List your tokens
#[utoipa::path(get, path = "/players/me/tokens", tag = "Players", security(("token" = [])), params(Paging),
    responses((status = 200, description = "Their ids, oldest first", body = Page<TokenInfo>)))]
async fn list_tokens(
    app: State,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Raw>>> {
    Ok(Json(paging.page(app.players.tokens(caller.player, caller.token).await?)?))
}

#[derive(Serialize, ToSchema)]
struct NewToken {
    id: TokenId,
    token: Token,
}

/// Add a token
#[utoipa::path(post, path = "/players/me/tokens", tag = "Players", security(("token" = [])),
    responses((status = 201, description = "The token, shown once", body = NewToken)))]
async fn add_token(app: State, caller: Caller, _: JsonBody<NoKeys>) -> Created<NewToken> {
    let (id, token) = app.players.add_token(caller.player).await?;
    Ok((StatusCode::CREATED, Json(NewToken { id, token })))
}

/// Revoke a token
#[utoipa::path(delete, path = "/players/me/tokens/{id}", tag = "Players", security(("token" = [])),
    params(("id" = TokenId, Path)),
    responses((status = 204, description = "No node or open socket accepts it any more")))]
async fn revoke_token(app: State, caller: Caller, Path(id): Path<TokenId>) -> Result<StatusCode> {
    app.players.revoke_token(caller.player, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
