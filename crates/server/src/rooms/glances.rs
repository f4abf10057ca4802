//! Many matches as they stand, for a list. It takes one query, brings none of them into memory, and
//! joins no room's queue.

use model::problem::if_readable;
use store::{Excerpt, LATEST, Tip, Wanted};

use super::Rooms;
use crate::prelude::*;
use crate::{compute, history};

/// How many matches are asked for in one query, and opened in one job.
const AT_ONCE: usize = 128;

enum Glance {
    Read {
        state: Arc<Match>,
        lacks_checkpoint: bool,
    },
    Unreadable,
    /// It takes a long replay, which its room does once for everyone.
    Slow,
}

impl Rooms {
    /// In order, with `None` for one that cannot be read. It stops early, after at least one, once
    /// their rules are longer than `most_bytes` together.
    pub async fn glance(
        self: &Arc<Self>,
        ids: &[MatchId],
        most_bytes: usize,
    ) -> Result<Vec<Option<Arc<Match>>>> {
        let (mut states, mut bytes_left) = (Vec::new(), most_bytes);
        for ids in ids.chunks(AT_ONCE) {
            let (mut checkpoints, glances) = (Vec::new(), self.open_each(ids, bytes_left).await?);
            let is_cut_short = glances.len() < ids.len();
            for (&id, glance) in ids.iter().zip(glances) {
                let state = match glance {
                    _ if bytes_left == 0 => break,
                    Glance::Read { state, lacks_checkpoint } => {
                        checkpoints.extend(
                            lacks_checkpoint.then(|| (id, Tip::of(&state), state.checkpoint())),
                        );
                        Some(state)
                    }
                    Glance::Unreadable => None,
                    Glance::Slow => {
                        if_readable(self.read(id).await)?.map(|it| it.current().clone())
                    }
                };
                bytes_left =
                    bytes_left.saturating_sub(state.as_ref().map_or(0, |it| it.rules.text().len()));
                states.push(state);
            }
            self.services.history.save_checkpoints(checkpoints).await;
            if bytes_left == 0 || is_cut_short {
                break;
            }
        }
        Ok(states)
    }

    async fn open_each(&self, ids: &[MatchId], most_bytes: usize) -> Result<Vec<Glance>> {
        let wanted = {
            let slots = self.slots.lock();
            let held = |id| slots.get(&id)?.state();
            ids.iter().map(|&id| Wanted { id, version: LATEST, held: held(id) }).collect()
        };
        let (mut excerpts, mut bytes, mut cost) = (Vec::new(), 0, Cost::Short);
        for excerpt in self.services.log.read_each(wanted).await? {
            let excerpt = if_readable(excerpt.await)?;
            if let Some(excerpt) = &excerpt {
                (bytes, cost) = (bytes + excerpt.rules_bytes(), cost.max(excerpt.cost()));
            }
            excerpts.push(excerpt);
            if bytes >= most_bytes {
                break;
            }
        }
        let open = |excerpt: Option<Excerpt>| {
            excerpt.and_then(|it| open(&it).ok()).unwrap_or(Glance::Unreadable)
        };
        Ok(compute::run(cost, move || excerpts.into_iter().map(open).collect()).await)
    }
}

fn open(excerpt: &Excerpt) -> Result<Glance> {
    let Some(stretch) = excerpt.open()?.filter(|it| it.cost() <= Cost::Short) else {
        return Ok(Glance::Slow);
    };
    let state = stretch.at(stretch.last_version())?;
    Ok(Glance::Read { lacks_checkpoint: history::lacks_checkpoint(&stretch, &state), state })
}
