//! Entering a list of new players.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::repeats::{self, Repeats};
use super::{admit, entrant};
use crate::compute::{self, Cost};
use crate::ids::PlayerId;
use crate::keyed_locks::KeyedLocks;
use crate::players::check_name;
use crate::problem::{Code, Result};
use crate::tournaments::draft::Draft;
use crate::tournaments::ledger::{MOST_CONFLICTS, too_busy};
use crate::tournaments::operations::{Call, require_organiser};
use crate::tournaments::reports::Named;
use crate::tournaments::reports::entrants::{namesakes, rows};
use crate::tournaments::{Family, read};

/// An event's rosters take turns on this node, so that they see each other.
static TURNS: LazyLock<KeyedLocks> = LazyLock::new(KeyedLocks::default);

#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    #[schema(min_length = 1, max_length = 64, examples("Ana"))]
    pub name: String,
    #[schema(max_length = 120)]
    pub school: Option<String>,
    /// Used for seeding only.
    #[schema(maximum = 9999)]
    pub rating: Option<u32>,
}

/// Makes a player for each of them, or for none. Returns whether anyone was entered.
pub async fn enter(
    call: Call<'_>,
    roster: Arc<Vec<NewEntrant>>,
    repeats: Option<Repeats>,
    key: Option<&str>,
) -> Result<(Family, bool)> {
    let event = require_organiser(call.app, call.id, call.player).await?.root();
    let _turn = TURNS.lock(event).await;
    // Names are not in the log. So they are read first, and again if someone has entered since.
    for _ in 0..MOST_CONFLICTS {
        let named = Named::of(call.app, read(call.app, event).await?).await?;
        let seen: HashSet<_> = named.family.players().into_iter().collect();
        let (roster, sent) = (roster.clone(), roster.clone());
        let compare = move || namesakes(&rows(&named)).repeated_in(sent.iter());
        let is_repeat = compute::run(Cost::Short, compare).await;
        let is_stale = Arc::new(AtomicBool::new(false));
        let found_stale = is_stale.clone();
        let entered = call.once("entrants", key, &*roster)?.make(call.app, move |draft| {
            let stages = [&*draft].into_iter().chain(&draft.children);
            let has_news = stages.flat_map(|it| &it.state.players).any(|it| !seen.contains(it));
            found_stale.store(has_news, Relaxed);
            if has_news { Ok(()) } else { add(draft, &roster, &is_repeat, repeats) }
        });
        let entered = entered.await?;
        if entered.1 || !is_stale.load(Relaxed) {
            return Ok(entered);
        }
    }
    Err(too_busy())
}

fn add(
    draft: &mut Draft,
    roster: &[NewEntrant],
    is_repeat: &[bool],
    repeats: Option<Repeats>,
) -> Result<()> {
    if roster.is_empty() {
        return Err(Code::InvalidEntrant.because("the list has no entrants"));
    }
    let mut entrants = Vec::new();
    for ((number, row), &is_repeat) in (1..).zip(roster).zip(is_repeat) {
        let checked = check_name(&row.name)
            .and_then(|name| Ok((name, entrant(PlayerId::generate(), &row.school, row.rating)?)));
        let (name, entrant) = checked.map_err(|problem| {
            Code::InvalidEntrant.because(format_args!("entrant {number}: {problem}"))
        })?;
        if !is_repeat || repeats == Some(Repeats::Enter) {
            let player = json!({"id": entrant.id, "name": name, "entered_in": draft.state.root()});
            draft.writes.add("players", player);
            entrants.push(entrant);
        }
    }
    match repeats {
        None if entrants.len() < roster.len() => Err(repeats::refusal(roster, is_repeat)),
        _ if entrants.is_empty() => Ok(()),
        _ => admit(draft, entrants),
    }
}
