//! The RFC 6902 patch between two versions of a match's document. It compares the few keys that
//! events change, since comparing whole documents takes half as much CPU again for every move.
//! See `docs/performance.md`.

use serde::Serializer;
use serde::ser::SerializeSeq;

use super::{Document, Match, Names};
use crate::json::diff_under;
use crate::prelude::*;

pub struct Patch {
    /// With no version before, the patch replaces the whole document.
    pub before: Option<Arc<Match>>,
    pub after: Arc<Match>,
    pub names: Names,
}

impl Serialize for Patch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut operations = Operations(serializer.serialize_seq(None)?);
        match &self.before {
            Some(before) => operations.between(before, &self.after, &self.names),
            None => operations.replace("", Document::new(&self.after, &self.names)),
        }?;
        operations.0.end()
    }
}

#[derive(Serialize)]
#[serde(tag = "op", rename = "replace")]
struct Replace<'a, T> {
    path: &'a str,
    value: T,
}

struct Operations<S>(S);

impl<S: SerializeSeq> Operations<S> {
    fn between(&mut self, before: &Match, after: &Match, names: &Names) -> Result<(), S::Error> {
        self.compare("/version", before.version, after.version)?;
        self.compare("/status", before.status, after.status)?;
        self.compare("/rules", &before.rules, &after.rules)?;
        self.compare("/to_move", &before.to_move, &after.to_move)?;
        self.compare("/result", &before.result, &after.result)?;
        self.compare("/expires_at", before.expires_at(), after.expires_at())?;
        if after.setup.tournament.is_some() {
            self.compare("/tournament/no_show_at", before.no_show_at(), after.no_show_at())?;
        }
        if after.setup.move_limit_ms.is_some() {
            self.compare("/move_limit/deadline", before.no_show_at(), after.no_show_at())?;
        }
        let offers = |state: &Match| state.draw_offers().collect::<Vec<_>>();
        self.compare("/draw_offers", offers(before), offers(after))?;
        self.compare("/take_back", before.take_back_offer(), after.take_back_offer())?;
        for (seat, (was, is)) in before.occupants().zip(after.occupants()).enumerate() {
            if was != is {
                self.replace(&format!("/seats/{seat}"), is.map(|player| names.player(player)))?;
            }
        }
        let mut inner = Vec::new();
        if after.moves < before.moves {
            self.replace("/state", after.game.state())?;
        } else {
            inner = after.game.state_patch(&*before.game);
        }
        if before.clock != after.clock {
            inner.extend(diff_under("clock", &to_value(&before.clock), &to_value(&after.clock)));
        }
        inner.iter().try_for_each(|operation| self.0.serialize_element(operation))
    }

    fn compare<T>(&mut self, path: &str, before: T, after: T) -> Result<(), S::Error>
    where
        T: PartialEq + Serialize,
    {
        if before == after { Ok(()) } else { self.replace(path, after) }
    }

    fn replace(&mut self, path: &str, value: impl Serialize) -> Result<(), S::Error> {
        self.0.serialize_element(&Replace { path, value })
    }
}
