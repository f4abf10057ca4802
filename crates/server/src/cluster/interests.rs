//! What this node wants hints about. It lists that in the database, where the other nodes look
//! before they send one, so a node hears nothing of matches that it does not hold.

use std::collections::hash_map::Entry;

use super::Cluster;
use crate::news::{News, Topic};
use crate::prelude::*;

/// Gathers changes into fewer commits. A new watcher's first news from another node can be this late.
const PAUSE: Duration = Duration::from_millis(10);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Interests {
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
struct State {
    holders: HashMap<Topic, usize>,
    /// The topics gained or lost since the database was told. `None` if it must be told everything,
    /// which is also so while there is no other node to look.
    unlisted: Option<HashSet<Topic>>,
}

/// Hints about a topic come until this is dropped.
pub struct Interest {
    among: Arc<Interests>,
    topic: Topic,
}

impl Interests {
    /// For when the list may have been lost, as it is when PostgreSQL crashes.
    pub(super) fn list_again(&self) {
        self.state.lock().unlisted = None;
        self.changed.notify_one();
    }

    fn note_change(&self, state: &mut State, topic: Topic) {
        if let Some(unlisted) = &mut state.unlisted {
            unlisted.insert(topic);
            self.changed.notify_one();
        }
    }
}

impl Drop for Interest {
    fn drop(&mut self) {
        let mut state = self.among.state.lock();
        let Entry::Occupied(mut holders) = state.holders.entry(self.topic) else { return };
        *holders.get_mut() -= 1;
        if *holders.get() == 0 {
            holders.remove();
            self.among.note_change(&mut state, self.topic);
        }
    }
}

impl Cluster {
    pub fn listen_for(&self, topic: Topic) -> Interest {
        let mut state = self.interests.state.lock();
        let holders = state.holders.entry(topic).or_default();
        *holders += 1;
        if *holders == 1 {
            self.interests.note_change(&mut state, topic);
        }
        Interest { among: self.interests.clone(), topic }
    }

    pub async fn list_interests(self: Arc<Self>) {
        loop {
            self.interests.changed.notified().await;
            if !self.has_peers() {
                continue;
            }
            if self.list_changes().await.is_err() {
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                self.interests.list_again();
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn list_changes(&self) -> Result<()> {
        self.require_database()?;
        let (gained, lost): (Vec<Topic>, Option<Vec<Topic>>) = {
            let State { holders, unlisted } = &mut *self.interests.state.lock();
            match unlisted.replace(HashSet::new()) {
                None => (holders.keys().copied().collect(), None),
                Some(changed) => {
                    let (gained, lost) = changed.iter().partition(|it| holders.contains_key(it));
                    (gained, Some(lost))
                }
            }
        };
        let ids = |topics: &Vec<Topic>| topics.iter().map(|it| it.id()).collect::<Vec<_>>();
        let lost_ids = lost.as_ref().map(ids);
        store::hints::change_interests(&self.db, self.node, &ids(&gained), lost_ids.as_deref())
            .await?;
        // Whatever happened before the other nodes could know was not hinted at.
        match lost {
            None => self.news.send(News::HintsMissed),
            Some(_) => {
                gained.iter().for_each(|it| self.news.send(News::Hint(it.may_have_changed())))
            }
        }
        Ok(())
    }
}
