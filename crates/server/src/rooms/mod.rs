//! The matches in memory. Each has a queue of tasks, run one at a time by a worker that exists
//! only while there is something to do.

mod audience;
mod creation;
mod forced_moves;
mod glances;
mod notices;
mod receipts;
mod rematches;
mod room;
mod services;
mod update;

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;

pub use audience::Watcher;
pub use creation::Created;
use futures_util::FutureExt;
use model::presence::Presence;
pub use room::{Confirmed, Watched};
use room::{Job, Reply, Room, Task};
pub use services::RoomServices;
use tokio::sync::oneshot;

use crate::connections::{Client, ClientId};
use crate::prelude::*;
use crate::tasks::Tasks;
use crate::telemetry::METRICS;

const MATCHES_PER_QUERY: usize = 500;

#[derive(new)]
pub struct Rooms {
    services: Arc<RoomServices>,
    tasks: Tasks,
    #[new(default)]
    slots: Mutex<HashMap<MatchId, Slot>>,
}

enum Slot {
    Idle(Box<Room>),
    /// A worker has the room, and these jobs wait for it. The match is as the worker found it.
    Busy(VecDeque<Job>, Option<Arc<Match>>),
}

impl Slot {
    /// The match as it was lately, if it is in memory.
    fn state(&self) -> Option<Arc<Match>> {
        match self {
            Slot::Idle(room) => room.state().cloned(),
            Slot::Busy(_, state) => state.clone(),
        }
    }
}

impl Rooms {
    /// Carries out a command. Commands given for one match apply in the order given, and go on
    /// to the end even if nobody waits for the reply.
    pub fn command(
        self: &Arc<Self>,
        id: MatchId,
        command: Command,
        reply: impl FnOnce(Result<Confirmed>) + Send + 'static,
    ) {
        self.submit(id, Task::Command(command, Box::new(reply)));
    }

    /// Returns the match as the command left it.
    pub async fn execute(self: &Arc<Self>, id: MatchId, command: Command) -> Result<Arc<Match>> {
        let Confirmed { timeline, version } =
            self.ask(id, |reply| Task::Command(command, reply)).await?;
        self.services.history.version(&timeline, version).await
    }

    /// The match with every event that any node had confirmed before this call.
    pub async fn read(self: &Arc<Self>, id: MatchId) -> Result<Arc<Timeline>> {
        self.ask(id, Task::Read).await
    }

    /// A match at one of its versions.
    pub async fn read_version(self: &Arc<Self>, id: MatchId, version: u32) -> Result<Arc<Match>> {
        self.services.history.version(&*self.read(id).await?, version).await
    }

    pub async fn watch(
        self: &Arc<Self>,
        id: MatchId,
        watcher: Watcher,
        since: Option<u64>,
    ) -> Result<Watched> {
        self.ask(id, |reply| Task::Watch { watcher, since, reply }).await
    }

    /// No diff is sent after the returned future is done, nor much later if it is dropped.
    pub fn unwatch(
        self: &Arc<Self>,
        id: MatchId,
        client: ClientId,
    ) -> impl Future<Output = Result<()>> + use<> {
        self.ask(id, move |reply| Task::Unwatch(client, reply))
    }

    pub async fn follow(
        self: &Arc<Self>,
        id: MatchId,
        client: Arc<Client>,
        player: PlayerId,
    ) -> Result<()> {
        self.ask(id, |reply| Task::Follow(client, player, reply)).await
    }

    pub fn unfollow(self: &Arc<Self>, id: MatchId, client: ClientId) {
        self.submit(id, Task::Unfollow(client));
    }

    pub fn show_presence(self: &Arc<Self>, presence: Presence) {
        self.submit(presence.match_id, Task::Presence(presence));
    }

    /// Holds a match that this node has just stored.
    fn hold(&self, created: Arc<Match>) {
        let id = created.id;
        let room = || Slot::Idle(Box::new(Room::new(id, Some(created))));
        self.slots.lock().entry(id).or_insert_with(room);
    }

    /// Another node has stored this version.
    pub fn heard_of(self: &Arc<Self>, id: MatchId, version: u32) {
        let needs_refresh = match self.slots.lock().get_mut(&id) {
            Some(Slot::Idle(room)) => room.heard_of(version),
            Some(Slot::Busy(..)) => true,
            None => false,
        };
        if needs_refresh {
            self.submit(id, Task::Refresh { unless_at: version });
        }
    }

    fn refresh(self: &Arc<Self>, id: MatchId) {
        self.submit(id, Task::Refresh { unless_at: u32::MAX });
    }

    /// Shows the time that an outage gives back to those who are watching the clock.
    pub fn refresh_watched_clocks(self: &Arc<Self>) {
        let clocked =
            self.busy_or(|room| room.watched().is_some_and(|state| state.deadline().is_some()));
        clocked.into_iter().for_each(|id| self.refresh(id));
    }

    /// Sends away those whose watch key has been withdrawn, though nothing happens in their match.
    pub fn recheck_keys(self: &Arc<Self>) {
        self.busy_or(Room::has_key_holders).into_iter().for_each(|id| self.submit(id, Task::Vet));
    }

    /// Finds the watched matches that other nodes have moved on, as their lost hints would have told.
    pub async fn refresh_those_behind(self: &Arc<Self>) -> Result<()> {
        let watched = self.collect(|room| Some((room.id, room.last_told()?)));
        for known in watched.chunks(MATCHES_PER_QUERY) {
            let behind = self.services.log.behind(known).await?;
            behind.into_iter().for_each(|id| self.refresh(id));
        }
        Ok(())
    }

    /// The rooms that one piece of news may concern. A busy room cannot be asked, so it counts.
    fn busy_or(&self, is_concerned: impl Fn(&Room) -> bool) -> Vec<MatchId> {
        let counts = |slot: &Slot| match slot {
            Slot::Idle(room) => is_concerned(room),
            Slot::Busy(..) => true,
        };
        self.slots.lock().iter().filter(|(_, slot)| counts(slot)).map(|(&id, _)| id).collect()
    }

    /// For polls, which find a busy room the next time.
    fn collect<T>(&self, pick: impl Fn(&Room) -> Option<T>) -> Vec<T> {
        let pick_idle = |slot: &Slot| if let Slot::Idle(room) = slot { pick(room) } else { None };
        self.slots.lock().values().filter_map(pick_idle).collect()
    }

    /// Drops from memory the matches that are finished or idle.
    pub fn evict(&self) {
        let now = Instant::now();
        let (mut released, mut held) = (Vec::new(), 0);
        self.slots.lock().retain(|_, slot| {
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
        self.services.forced_moves.tidy();
    }

    fn ask<T: Send + 'static, F: FnOnce(Reply<T>) -> Task>(
        self: &Arc<Self>,
        id: MatchId,
        task: F,
    ) -> impl Future<Output = Result<T>> + use<T, F> {
        let (sender, answer) = oneshot::channel();
        self.submit(id, task(Box::new(|result| drop(sender.send(result)))));
        async { answer.await.map_err(Problem::internal)? }
    }

    fn submit(self: &Arc<Self>, id: MatchId, task: Task) {
        let job = Job { task, asked: Instant::now() };
        let room = {
            let mut slots = self.slots.lock();
            if let Some(Slot::Busy(queue, _)) = slots.get_mut(&id) {
                return queue.push_back(job);
            }
            let state = slots.get(&id).and_then(Slot::state);
            match slots.insert(id, Slot::Busy(VecDeque::new(), state)) {
                Some(Slot::Idle(room)) => room,
                _ => Box::new(Room::new(id, None)),
            }
        };
        self.tasks.in_flight.spawn(work(self.clone(), room, job));
    }

    /// The room's next job; or, if there is none, puts the room back.
    fn next_job(&self, room: Box<Room>) -> Option<(Box<Room>, Job)> {
        let mut slots = self.slots.lock();
        if let Some(Slot::Busy(queue, _)) = slots.get_mut(&room.id)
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

async fn work(rooms: Arc<Rooms>, room: Box<Room>, first: Job) {
    let mut next = Some((room, first));
    while let Some((mut room, job)) = next {
        // A room changes only after a commit, so a panic leaves it at worst behind the log.
        if AssertUnwindSafe(room.handle(&rooms.services, job)).catch_unwind().await.is_err() {
            tracing::error!(r#match = %room.id, "a task panicked");
        }
        next = rooms.next_job(room);
    }
}
