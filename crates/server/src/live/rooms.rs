//! The matches in memory. Each has a queue of tasks, run one at a time by a worker that exists
//! only while there is something to do.

use std::collections::{HashMap, VecDeque};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::presence::Attendance;
use super::room::{Job, Reply, Room, Task};
use super::{Client, ClientId, Confirmed, Watched};
use crate::app::App;
use crate::ids::{MatchId, PlayerId};
use crate::matches::{Command, Timeline};
use crate::problem::{Problem, Result};
use crate::store::Tip;
use crate::telemetry::METRICS;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<MatchId, Slot>>);

enum Slot {
    Idle(Box<Room>),
    /// A worker has the room, and these jobs wait for it.
    Busy(VecDeque<Job>),
}

impl Rooms {
    /// Carries out a command. Commands given for one match apply in the order given, and go on
    /// to the end even if nobody waits for the reply.
    pub fn command(
        &self,
        app: &Arc<App>,
        id: MatchId,
        command: Command,
        reply: impl FnOnce(Result<Confirmed>) + Send + 'static,
    ) {
        self.submit(app, id, Task::Command(command, Box::new(reply)));
    }

    pub async fn execute(
        &self,
        app: &Arc<App>,
        id: MatchId,
        command: Command,
    ) -> Result<Confirmed> {
        self.ask(app, id, |reply| Task::Command(command, reply)).await
    }

    /// The match with every event that any node had confirmed before this call.
    pub async fn read(&self, app: &Arc<App>, id: MatchId) -> Result<Arc<Timeline>> {
        self.ask(app, id, Task::Read).await
    }

    /// Like [`Self::read`], but a match that is not in memory stays out of it.
    pub async fn glance(&self, app: &Arc<App>, id: MatchId) -> Result<Arc<Timeline>> {
        let is_held = self.0.lock().contains_key(&id);
        if is_held { self.read(app, id).await } else { app.log.load(id).await.map(Arc::new) }
    }

    pub async fn watch(
        &self,
        app: &Arc<App>,
        id: MatchId,
        client: Arc<Client>,
        since: Option<u64>,
        presence: bool,
    ) -> Result<Watched> {
        self.ask(app, id, |reply| Task::Watch { client, since, presence, reply }).await
    }

    /// No diff is sent after the returned future is done, nor much later if it is dropped.
    pub fn unwatch(
        &self,
        app: &Arc<App>,
        id: MatchId,
        client: ClientId,
    ) -> impl Future<Output = Result<()>> + use<> {
        self.ask(app, id, move |reply| Task::Unwatch(client, reply))
    }

    pub(super) fn follow(
        &self,
        app: &Arc<App>,
        id: MatchId,
        client: Arc<Client>,
        player: PlayerId,
    ) {
        self.submit(app, id, Task::Follow(client, player));
    }

    pub(super) fn unfollow(&self, app: &Arc<App>, id: MatchId, client: ClientId) {
        self.submit(app, id, Task::Unfollow(client));
    }

    pub(super) fn show_presence(&self, app: &Arc<App>, attendance: Attendance) {
        self.submit(app, attendance.id, Task::Presence(attendance));
    }

    /// Holds a match that this node has just stored.
    pub fn adopt(&self, timeline: Arc<Timeline>) {
        let id = timeline.current().id;
        self.0
            .lock()
            .entry(id)
            .or_insert_with(|| Slot::Idle(Box::new(Room::new(id, Some(timeline)))));
    }

    /// Another node has stored this version.
    pub fn heard_of(&self, app: &Arc<App>, id: MatchId, version: u32) {
        let needs_refresh = match self.0.lock().get_mut(&id) {
            Some(Slot::Idle(room)) => room.heard_of(version),
            Some(Slot::Busy(_)) => true,
            None => false,
        };
        if needs_refresh {
            self.submit(app, id, Task::Refresh { unless_at: version });
        }
    }

    pub fn refresh(&self, app: &Arc<App>, id: MatchId) {
        self.submit(app, id, Task::Refresh { unless_at: u32::MAX });
    }

    /// Shows the time that an outage gives back to those who are watching the clock.
    pub fn refresh_watched_clocks(&self, app: &Arc<App>) {
        let clocked = self.collect(|room| {
            room.watched().filter(|state| state.deadline().is_some()).map(|state| state.id)
        });
        clocked.into_iter().for_each(|id| self.refresh(app, id));
    }

    /// The matches that someone is listening to, with the last event that they know of.
    pub fn watched_versions(&self) -> Vec<(MatchId, Tip)> {
        self.collect(|room| Some((room.id, room.last_told()?)))
    }

    fn collect<T>(&self, pick: impl Fn(&Room) -> Option<T>) -> Vec<T> {
        let pick_idle = |slot: &Slot| if let Slot::Idle(room) = slot { pick(room) } else { None };
        self.0.lock().values().filter_map(pick_idle).collect()
    }

    /// Drops from memory the matches that are finished or idle.
    pub fn evict(&self) {
        let now = Instant::now();
        let (mut released, mut held) = (Vec::new(), 0);
        self.0.lock().retain(|_, slot| {
            let Slot::Idle(room) = slot else {
                held += 1;
                return true;
            };
            // Freed once the lock is released.
            released.extend(room.release_if_unused(now));
            held += u32::from(room.holds_match());
            !room.is_vacant()
        });
        METRICS.matches_in_memory.set(held);
    }

    fn ask<T: Send + 'static, F: FnOnce(Reply<T>) -> Task>(
        &self,
        app: &Arc<App>,
        id: MatchId,
        task: F,
    ) -> impl Future<Output = Result<T>> + use<T, F> {
        let (sender, answer) = oneshot::channel();
        self.submit(app, id, task(Box::new(|result| drop(sender.send(result)))));
        async { answer.await.map_err(Problem::internal)? }
    }

    fn submit(&self, app: &Arc<App>, id: MatchId, task: Task) {
        let job = Job { task, asked: Instant::now() };
        let room = {
            let mut slots = self.0.lock();
            if let Some(Slot::Busy(queue)) = slots.get_mut(&id) {
                return queue.push_back(job);
            }
            match slots.insert(id, Slot::Busy(VecDeque::new())) {
                Some(Slot::Idle(room)) => room,
                _ => Box::new(Room::new(id, None)),
            }
        };
        app.in_flight.spawn(work(app.clone(), room, job));
    }

    /// The room's next job; or, if there is none, puts the room back.
    fn next_job(&self, room: Box<Room>) -> Option<(Box<Room>, Job)> {
        let mut slots = self.0.lock();
        if let Some(Slot::Busy(queue)) = slots.get_mut(&room.id)
            && let Some(job) = queue.pop_front()
        {
            return Some((room, job));
        }
        if room.is_vacant() {
            slots.remove(&room.id);
        } else {
            slots.insert(room.id, Slot::Idle(room));
        }
        None
    }
}

async fn work(app: Arc<App>, room: Box<Room>, first: Job) {
    let mut next = Some((room, first));
    while let Some((mut room, job)) = next {
        // A room changes only after a commit, so a panic leaves it at worst behind the log.
        if AssertUnwindSafe(room.handle(&app, job)).catch_unwind().await.is_err() {
            tracing::error!(r#match = %room.id, "a task panicked");
        }
        next = app.rooms.next_job(room);
    }
}
