//! QR codes for slips, recovery codes and links. The texts are secrets, so they come in a body.

use qrcodegen::{QrCode, QrCodeEcc};

use super::prelude::*;

const MOST_TEXTS: usize = 200;
const LONGEST_TEXT: usize = 300;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(make_qr_codes))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct QrTexts {
    /// Each of up to 300 bytes.
    #[schema(min_items = 1, max_items = 200)]
    texts: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = QrCode)]
struct Modules {
    /// A square of `1` for dark and `0` for light. Leave a light margin of four around it.
    rows: Vec<String>,
}

/// Make QR codes
#[utoipa::path(post, path = "/qr-codes", tag = "Server", security(("token" = [])), request_body = QrTexts,
    responses((status = 200, description = "One for each text, in order", body = Page<Modules>)))]
async fn make_qr_codes(
    app: State,
    caller: Caller,
    JsonBody(QrTexts { texts }): JsonBody<QrTexts>,
) -> Result<Written> {
    let fits =
        (1..=MOST_TEXTS).contains(&texts.len()) && texts.iter().all(|it| it.len() <= LONGEST_TEXT);
    refuse_if(!fits, Refusal::QrTextsOutOfRange { most: MOST_TEXTS, most_bytes: LONGEST_TEXT })?;
    let made = Written::by(Cost::Medium, move || {
        Ok(Page {
            items: texts.iter().map(|text| modules(text)).collect::<Result<_>>()?,
            next: None,
        })
    });
    app.limits.shares.of(caller.player.into()).read_on(made).await
}

fn modules(text: &str) -> Result<Modules> {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium).map_err(Problem::internal)?;
    let row = |y| (0..code.size()).map(|x| if code.get_module(x, y) { '1' } else { '0' }).collect();
    Ok(Modules { rows: (0..code.size()).map(row).collect() })
}
