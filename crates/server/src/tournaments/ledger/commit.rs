//! Stores a draft in one commit with the matches that it starts and calls off.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;

use crate::analysis::fair_play;
use crate::app::App;
use crate::cluster::hints::{Hint, announce};
use crate::compute::{self, Cost};
use crate::ids::MatchId;
use crate::json::to_text;
use crate::live;
use crate::matches::{self, Match, Step};
use crate::problem::{Code, Problem, Result};
use crate::store::{Appended, Writes};
use crate::tournaments::draft::Draft;

/// It goes on if the caller leaves, so that the news of it gets out.
pub async fn commit(app: &Arc<App>, draft: Draft) -> Result<Appended> {
    let committed = app.in_flight.spawn(store(app.clone(), draft.flatten()));
    committed.await.map_err(Problem::internal)?
}

async fn store(app: Arc<App>, mut drafts: Vec<Draft>) -> Result<Appended> {
    drafts.retain(|draft| !draft.unstored().is_empty());
    if drafts.is_empty() {
        return Ok(Appended::Stored);
    }
    // All the tables of an event start from the same position.
    let mut asked_for = drafts.iter().filter(|draft| draft.by.is_some()).flat_map(|it| &it.started);
    let with_a_bot = asked_for.find(|game| !game.current().bots().is_empty());
    if let Some(game) = with_a_bot {
        fair_play::check_start(&app, game.current()).await?;
    }
    let mut aborts = Vec::new();
    for (id, only_if_not_begun) in
        drafts.iter().flat_map(|it| it.called_off.clone()).collect::<Vec<_>>()
    {
        match abort(&app, id, only_if_not_begun).await? {
            Some(abort) => aborts.push(abort),
            None => return Ok(Appended::Conflict),
        }
    }
    drafts.iter().for_each(|draft| app.sightings.forget(&draft.awaited));
    let (drafts, aborts, writes) = compute::run(Cost::Short, move || {
        let mut writes = Writes::default();
        drafts.iter_mut().for_each(|draft| gather(draft, &mut writes));
        for (before, step) in &aborts {
            writes.extend(Writes::overruling(before, &step.after));
        }
        (drafts, aborts, writes)
    })
    .await;

    let started = drafts.iter().flat_map(|draft| &draft.started);
    let events = (started.clone().map(|game| (game.current().id, &game.entries()[0])))
        .chain(aborts.iter().map(|(before, step)| (before.id, &step.entry)));
    let appended = app.log.append_apart(events.collect(), writes).await?;
    if appended == Appended::Stored {
        started.for_each(|game| live::spread_news(&app, None, game.current()));
        for (before, step) in &aborts {
            app.rooms.heard_of(&app, before.id, step.after.version);
            live::spread_news(&app, Some(before), &step.after);
        }
        for Draft { state, .. } in drafts {
            announce(&app, Hint::Tournament(state.id));
            announce(&app, Hint::Tournament(state.root()));
            app.ledger.cache.insert(state.id, state);
        }
    }
    Ok(appended)
}

/// The event that calls a match off. `None` if it has just ended, and must be counted first.
async fn abort(
    app: &Arc<App>,
    id: MatchId,
    only_if_not_begun: bool,
) -> Result<Option<(Arc<Match>, Step)>> {
    let state = app.rooms.read(app, id).await?.current().clone();
    if state.status.is_over() {
        return Ok(None);
    }
    if only_if_not_begun && state.seats.iter().any(|seat| seat.has_moved) {
        return Err(Code::MatchStarted.because(format_args!("play has begun in match {id}")));
    }
    let step = matches::Draft::overrule(state.clone(), app.cluster.now())?;
    Ok(Some((state, step)))
}

fn gather(draft: &mut Draft, writes: &mut Writes) {
    let state = &draft.state;
    for entry in draft.unstored() {
        let row = json!({
            "tournament_id": state.id, "revision": entry.revision, "at": entry.at,
            "author": entry.by, "body": to_text(&entry.change),
            "builds_on": state.log[..entry.revision as usize - 1].last().map(|last| last.at),
            "request_key": entry.receipt.map(|receipt| receipt.key),
            "request_fingerprint": entry.receipt.map(|receipt| receipt.fingerprint),
        });
        writes.add("tournament_changes", row);
    }
    let row = json!({
        "id": state.id, "parent_id": state.charter.parent, "listed": state.is_listed(),
        "status": state.status(), "due_at": state.due_at(),
    });
    writes.add("tournaments", row);
    for player in draft.awaited.iter().collect::<BTreeSet<_>>() {
        writes.add("awaited", json!({"tournament_id": state.id, "player_id": player}));
    }
    draft
        .started
        .iter()
        .for_each(|game| writes.extend(Writes::creating(game.current(), None, None)));
    writes.extend(std::mem::take(&mut draft.writes));
}
