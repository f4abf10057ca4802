//! The RFC 6902 patch between two versions of a match's document. It compares the few keys that
//! events change, since rules alone can run to a megabyte.

use json_patch::jsonptr::PointerBuf;
use json_patch::{PatchOperation, ReplaceOperation};
use serde::Serialize;
use serde_json::Value;

use super::{Document, Match, Names};
use crate::json::to_value;

/// With no version before, the patch replaces the whole document.
pub fn patch(before: Option<&Match>, after: &Match, names: &Names) -> Vec<PatchOperation> {
    let Some(before) = before else {
        return vec![replace(PointerBuf::root(), &Document::new(after, names))];
    };
    let mut patch = Patch(Vec::with_capacity(6));
    patch.whole("version", &before.version, &after.version);
    patch.whole("status", &before.status, &after.status);
    patch.whole("to_move", &before.to_move, &after.to_move);
    patch.whole("result", &before.result, &after.result);
    patch.whole("expires_at", &before.expires_at(), &after.expires_at());
    patch.whole::<Vec<_>>(
        "draw_offers",
        &before.draw_offers().collect(),
        &after.draw_offers().collect(),
    );
    for (seat, (was, is)) in before.occupants().zip(after.occupants()).enumerate() {
        if was != is {
            let path = PointerBuf::from_tokens(["seats", &seat.to_string()]);
            patch.0.push(replace(path, &is.map(|player| names.player(player))));
        }
    }
    if before.clock != after.clock {
        patch.inside("clock", &to_value(&before.clock), &to_value(&after.clock));
    }
    patch.inside("state", &before.game.state(), &after.game.state());
    patch.0
}

struct Patch(Vec<PatchOperation>);

impl Patch {
    fn whole<T: PartialEq + Serialize>(&mut self, key: &'static str, before: &T, after: &T) {
        if before != after {
            self.0.push(replace(PointerBuf::from_tokens([key]), after));
        }
    }

    fn inside(&mut self, key: &'static str, before: &Value, after: &Value) {
        for mut operation in json_patch::diff(before, after).0 {
            match &mut operation {
                PatchOperation::Add(add) => add.path.push_front(key),
                PatchOperation::Remove(remove) => remove.path.push_front(key),
                PatchOperation::Replace(replace) => replace.path.push_front(key),
                _ => unreachable!("a diff only adds, removes and replaces"),
            }
            self.0.push(operation);
        }
    }
}

fn replace(path: PointerBuf, value: &impl Serialize) -> PatchOperation {
    PatchOperation::Replace(ReplaceOperation { path, value: to_value(value) })
}
