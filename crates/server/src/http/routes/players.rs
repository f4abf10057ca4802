//! Players and their tokens.

use model::players::{
    CodeKind, Secret, SignInCode, SignOutKey, SignOutOutlook, Token, TokenInfo, check_name,
};
use model::ratings::Profile;

use super::prelude::*;
use crate::http::extract::UserAgent;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(sign_up))
        .routes(routes!(sign_in))
        .routes(routes!(get_sign_out, sign_out))
        .routes(routes!(issue_own_link))
        .routes(routes!(issue_recovery_code))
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
    UserAgent(device): UserAgent,
    JsonBody(request): JsonBody<Naming>,
) -> Created<NewPlayer> {
    refuse_if(app.policy.is_closed, Refusal::ServerSignUpClosed)?;
    let name = check_name(&request.name)?;
    app.limits.charge(Quota::SignUps, address)?;
    let (id, token) = app.players.sign_up(name, device).await?;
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
/// A link works once. A slip's code and a recovery code last, and either revokes the oldest token if 50 are held.
#[utoipa::path(post, path = "/sign-in", tag = "Players", request_body = SignIn,
    responses((status = 201, description = "The player, with a new token that is shown once", body = NewPlayer)))]
async fn sign_in(
    app: State,
    Address(address): Address,
    UserAgent(device): UserAgent,
    JsonBody(request): JsonBody<SignIn>,
) -> Created<NewPlayer> {
    let secret = match (request.code, request.link) {
        (Some(code), None) => Secret::Typed(code),
        (None, Some(link)) => Secret::Linked(link),
        _ => return Err(Refusal::CodeOrLink.into()),
    };
    app.limits.charge(Quota::SignUps, address)?;
    let (id, name, token) = app.players.sign_in(&secret, device).await?;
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
/// Revokes the token, even if it is your last, and your unused links. A slip's code and a recovery code go on working.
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
    #[schema(value_type = Time)]
    expires_at: Option<Time>,
}

/// Get a link that signs you in on another device
///
/// It replaces your last one. The link and its code work once between them.
#[utoipa::path(post, path = "/players/me/link", tag = "Players", security(("token" = [])),
    responses((status = 201, description = "The link, shown once", body = OwnLink)))]
async fn issue_own_link(app: State, caller: Caller, _: JsonBody<NoKeys>) -> Created<OwnLink> {
    let (pass, expires_at) = app.players.issue_pass(caller.player, CodeKind::Device).await?;
    Ok((StatusCode::CREATED, Json(OwnLink { link: pass.link(), code: pass.code, expires_at })))
}

#[derive(Serialize, ToSchema)]
struct RecoveryCode {
    /// It signs you in on any device, until it is replaced.
    code: SignInCode,
    /// For a QR code. A path on this server, with a secret in its fragment. It works once.
    link: String,
}

/// Get a recovery code
///
/// It replaces your last one.
#[utoipa::path(post, path = "/players/me/recovery-code", tag = "Players", security(("token" = [])),
    responses((status = 201, description = "The code, shown once", body = RecoveryCode)))]
async fn issue_recovery_code(
    app: State,
    caller: Caller,
    _: JsonBody<NoKeys>,
) -> Created<RecoveryCode> {
    let (pass, _) = app.players.issue_pass(caller.player, CodeKind::Recovery).await?;
    Ok((StatusCode::CREATED, Json(RecoveryCode { link: pass.link(), code: pass.code })))
}

/// Get a player's profile
///
/// A pupil's is only for those who share an event with her.
#[utoipa::path(get, path = "/players/{id}", tag = "Players", security((), ("token" = [])), params(("id" = PlayerId, Path)),
    responses((status = 200, description = "The profile", body = Profile)))]
async fn get_player(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<PlayerId>,
) -> Result<Json<Profile>> {
    Ok(Json(app.ratings.profile(viewer, id).await?))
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
