//! One match in memory. Every change to it takes the same way: judge it against the cached
//! match, commit it, and only then tell anyone.

mod watching;

use model::effects::Effects;
use model::matches::{Draft, Entry, Moment, Step};
use model::presence::Presence;
use store::{Appended, Tip};
pub use watching::Watched;

use super::audience::{Audience, Watcher};
use super::receipts::Receipts;
use super::services::RoomServices;
use super::update::{Update, newcomers};
use crate::cluster::Interest;
use crate::compute;
use crate::connections::{Client, ClientId};
use crate::limits::ORDINARY_RULES;
use crate::news::Topic;
use crate::prelude::*;

/// For a match that is over, or whose rules take much memory.
const KEEP_BRIEFLY: Duration = Duration::from_secs(2);
const KEEP_IDLE: Duration = Duration::from_secs(60);
/// The most events that a room turns into diffs in one go.
const CHUNK: usize = 16;
const MOST_CONFLICTS: usize = 100;

pub type Reply<T> = Box<dyn FnOnce(Result<T>) + Send>;

pub struct Job {
    pub task: Task,
    /// The answer must reflect everything confirmed before this.
    pub asked: Instant,
}

pub enum Task {
    Command(Command, Reply<Confirmed>),
    Read(Reply<Arc<Timeline>>),
    Refresh {
        unless_at: u32,
    },
    Watch {
        watcher: Watcher,
        since: Option<u64>,
        reply: Reply<Watched>,
    },
    Unwatch(ClientId, Reply<()>),
    Follow(Arc<Client>, PlayerId, Reply<()>),
    Unfollow(ClientId),
    Presence(Presence),
    /// This rematch has started.
    Rematch(MatchId),
    /// Some watchers may have lost sight of the match.
    Vet,
}

/// A command is in the log, at this version.
pub struct Confirmed {
    pub timeline: Arc<Timeline>,
    pub version: u32,
}

pub struct Room {
    pub id: MatchId,
    timeline: Option<Arc<Timeline>>,
    receipts: Receipts,
    audience: Audience,
    /// Has other nodes tell this one of their commits.
    interest: Option<Interest>,
    /// When the cached match was last known to be the whole log.
    checked: Option<Instant>,
    is_behind: bool,
    /// The version up to which the log is known to survive a failover.
    durable: u32,
    /// When the database last failed this room. Jobs that were already waiting fail with it.
    failed: Option<Instant>,
    used: Instant,
}

impl Room {
    pub fn new(id: MatchId, created: Option<Arc<Match>>) -> Self {
        Self {
            id,
            timeline: created.map(|state| Arc::new(Timeline::starting_at(state))),
            receipts: Receipts::default(),
            audience: Audience::default(),
            interest: None,
            checked: None,
            is_behind: false,
            durable: 0,
            failed: None,
            used: Instant::now(),
        }
    }

    pub async fn handle(&mut self, services: &RoomServices, Job { task, asked }: Job) {
        match task {
            Task::Command(command, reply) => {
                let result = self.command(services, command, asked).await;
                reply(self.note_failure(result, asked));
            }
            Task::Read(reply) => reply(self.read(services, asked).await),
            Task::Refresh { unless_at } => {
                if self.timeline.as_ref().is_none_or(|timeline| timeline.version() < unless_at) {
                    let _left_to_the_poll_for_lost_news = self.read(services, asked).await;
                }
            }
            Task::Watch { watcher, since, reply } => {
                let client = watcher.client.id;
                reply(Box::pin(self.watch(services, watcher, since, asked)).await);
                let _left_to_the_poll_for_lost_news =
                    Box::pin(self.find_rematch(services, client, asked)).await;
            }
            Task::Unwatch(client, reply) => {
                self.audience.unwatch(client);
                reply(Ok(()));
            }
            Task::Follow(client, player, reply) => {
                reply(Box::pin(self.follow(services, client, player, asked)).await);
            }
            Task::Rematch(rematch) => {
                let _left_to_the_poll_for_lost_news =
                    Box::pin(self.show_rematch(services, rematch, None, asked)).await;
            }
            Task::Vet => {
                let _left_to_the_next_event = Box::pin(self.vet(services, asked)).await;
            }
            Task::Unfollow(client) => self.audience.unfollow(client),
            Task::Presence(presence) => {
                if self.vet(services, asked).await.is_ok() {
                    self.audience.show_presence(&presence).await;
                }
            }
        }
        if !self.audience.is_empty() || self.state().is_some_and(|it| !it.status.is_over()) {
            self.interest.get_or_insert_with(|| services.cluster.listen_for(Topic::Match(self.id)));
        }
        self.audience.flush().await;
    }

    async fn command(
        &mut self,
        services: &RoomServices,
        command: Command,
        asked: Instant,
    ) -> Result<Confirmed> {
        if let Action::AddBot(_) = command.action {
            services.limits.charge(Quota::BotRequests, command.player)?;
        }
        for _ in 0..MOST_CONFLICTS {
            let moment = self.apply_time(services, asked).await?;
            if let Some(receipt) = command.receipt
                && let Some(version) = self.receipts.recall(&services.log, self.id, receipt).await?
            {
                // The log may have lost it in a restore, or another node may just have stored it.
                self.is_behind |= version > self.held().version();
                if self.catch_up(services, asked).await? {
                    continue;
                }
                return self.confirm(services, version).await;
            }
            match self.judge(services, &command, moment).await {
                Ok(steps) if !steps.is_empty() => {
                    if self.store(services, steps).await? == Appended::Stored {
                        return self.confirm(services, self.held().version()).await;
                    }
                }
                // Nothing is committed here, so nothing would show that another node has moved the match on.
                verdict => {
                    if !self.catch_up(services, asked).await? {
                        verdict?;
                        return self.confirm(services, self.held().version()).await;
                    }
                }
            }
        }
        Err(Refusal::MatchBusy.into())
    }

    async fn judge(
        &self,
        services: &RoomServices,
        command: &Command,
        moment: Moment,
    ) -> Result<Vec<Step>> {
        let current = self.held().current();
        services.access.check_command(current, command).await?;
        services.fair_play.check_command(current, command).await?;
        let (state, command) = (current.clone(), command.clone());
        compute::play(current, move || Draft::command(state, moment.now, &command)).await
    }

    async fn read(&mut self, services: &RoomServices, asked: Instant) -> Result<Arc<Timeline>> {
        let result = Box::pin(async {
            self.catch_up(services, asked).await?;
            self.apply_time(services, asked).await
        });
        let result = result.await;
        self.note_failure(result, asked).map(|_| self.held().clone())
    }

    /// Loads the match if need be, stores whatever time has done to it, and returns the moment
    /// at which nothing more is due.
    async fn apply_time(&mut self, services: &RoomServices, asked: Instant) -> Result<Moment> {
        self.used = asked;
        let mut conflicts = 0;
        while conflicts < MOST_CONFLICTS {
            self.require_database(services, asked)?;
            if self.timeline.is_none() || self.is_behind {
                self.catch_up(services, asked).await?;
            }
            let state = self.held().current().clone();
            let moment = services.cluster.moment(&state).await?;
            if !Draft::is_due(&state, moment) {
                return Ok(moment);
            }
            let steps =
                compute::play(self.held().current(), move || Draft::time_passing(state, moment))
                    .await?;
            conflicts +=
                usize::from(Box::pin(self.store(services, steps)).await? == Appended::Conflict);
        }
        Err(Refusal::MatchBusy.into())
    }

    async fn store(&mut self, services: &RoomServices, steps: Vec<Step>) -> Result<Appended> {
        let update = self.prepare(services, steps).await?;
        let (before, after) = (&update.before, update.after());
        let entries: Vec<_> = update.steps.iter().map(|step| &step.entry).collect();
        let started = Instant::now();
        // Until the commit is confirmed, the log may hold something that the room does not.
        self.is_behind = true;
        let appended = services
            .commit(Some(before), after, &entries, Effects::changing(before, after))
            .await?;
        if appended == Appended::Stored {
            (self.checked, self.is_behind) = (Some(started), false);
            self.adopt(update);
            self.durable = self.held().version();
        }
        Ok(appended)
    }

    /// Brings the room in line with the log, and says whether that changed anything.
    async fn catch_up(&mut self, services: &RoomServices, asked: Instant) -> Result<bool> {
        let held = self.timeline.as_ref().map(|timeline| Tip::of(timeline.current()));
        if held.is_some() && !self.is_behind && self.checked.is_some_and(|at| at > asked) {
            return Ok(false);
        }
        self.require_database(services, asked)?;
        let started = Instant::now();
        loop {
            let news = match self.state().map(|state| Tip::of(state)) {
                Some(tip) => services.log.read_after(self.id, tip).await?,
                None => None,
            };
            let Some((news, is_all)) = news else { break Box::pin(self.load(services)).await? };
            for entries in news.chunks(CHUNK) {
                Box::pin(self.replay(services, entries.to_vec())).await?;
            }
            if is_all {
                break;
            }
        }
        (self.checked, self.is_behind) = (Some(started), false);
        Ok(held != Some(Tip::of(self.held().current())))
    }

    /// Reads the match: at first, and again when a restore has taken what the room held.
    async fn load(&mut self, services: &RoomServices) -> Result<()> {
        (self.timeline, self.durable) = (None, 0);
        let timeline = services.history.latest(self.id).await.inspect_err(|problem| {
            if problem.code != Code::Unavailable {
                self.audience.dismiss(self.id, problem);
            }
        })?;
        let state = timeline.current();
        if self.audience.last_told().is_some_and(|told| told != Tip::of(state)) {
            let viewers = self.audience.viewers(true);
            let sight = services.access.to_matches(&viewers, std::slice::from_ref(state)).await?;
            self.audience.start_over(state, &sight);
        }
        self.receipts = Receipts::of(&timeline);
        self.timeline = Some(Arc::new(timeline));
        Ok(())
    }

    async fn replay(&mut self, services: &RoomServices, entries: Vec<Entry>) -> Result<()> {
        let state = self.held().current().clone();
        let steps =
            compute::play(self.held().current(), move || Step::replay(&state, entries)).await?;
        let update = self.prepare(services, steps).await?;
        self.adopt(update);
        self.audience.flush().await;
        Ok(())
    }

    async fn prepare(&mut self, services: &RoomServices, steps: Vec<Step>) -> Result<Update> {
        let before = self.held().current().clone();
        self.vet_against(services, &before).await?;
        let to_name_for = self.audience.viewers(newcomers(&steps).next().is_some());
        Update::prepare(
            &services.access,
            (before, steps),
            &to_name_for,
            self.audience.has_watchers(),
        )
        .await
    }

    fn adopt(&mut self, update: Update) {
        self.audience.queue(&update);
        let timeline = Arc::make_mut(self.timeline.as_mut().expect(LOADED));
        update.steps.iter().for_each(|step| self.receipts.note(&step.entry));
        update.steps.into_iter().for_each(|step| timeline.push(step));
    }

    pub fn state(&self) -> Option<&Arc<Match>> {
        self.timeline.as_deref().map(Timeline::current)
    }

    fn held(&self) -> &Arc<Timeline> {
        self.timeline.as_ref().expect(LOADED)
    }

    async fn confirm(&mut self, services: &RoomServices, version: u32) -> Result<Confirmed> {
        if version > self.durable {
            Box::pin(services.log.await_durability()).await?;
            self.durable = self.held().version();
        }
        Ok(Confirmed { timeline: self.held().clone(), version })
    }

    fn require_database(&self, services: &RoomServices, asked: Instant) -> Result<()> {
        refuse_if(self.failed.is_some_and(|at| at > asked), Refusal::DatabaseUnavailable)?;
        services.cluster.require_database()
    }

    fn note_failure<T>(&mut self, result: Result<T>, asked: Instant) -> Result<T> {
        let is_new_failure = self.failed.is_none_or(|at| at <= asked);
        if is_new_failure && result.as_ref().is_err_and(|problem| problem.code == Code::Unavailable)
        {
            self.failed = Some(Instant::now());
        }
        result
    }

    /// Takes note of another node's commit, and says whether anyone is waiting to hear of it.
    pub fn heard_of(&mut self, version: u32) -> bool {
        let is_news = self.timeline.as_ref().is_some_and(|timeline| timeline.version() < version);
        self.is_behind |= is_news;
        is_news && !self.audience.is_empty()
    }

    /// The match, if it is unfinished and has an audience.
    pub fn watched(&self) -> Option<&Match> {
        let state = self.timeline.as_ref()?.current();
        (!self.audience.is_empty() && !state.status.is_over()).then_some(state)
    }

    pub fn has_watchers_of_result(&self) -> bool {
        self.audience.has_watchers_of_result()
    }

    pub fn has_key_holders(&self) -> bool {
        self.audience.has_key_holders()
    }

    pub fn last_told(&self) -> Option<Tip> {
        self.audience.last_told()
    }

    pub fn release_if_unused(&mut self, now: Instant) -> Option<Arc<Timeline>> {
        let state = self.state()?;
        let is_brief = state.status.is_over() || state.rules.text().len() > ORDINARY_RULES;
        let keep = if is_brief { KEEP_BRIEFLY } else { KEEP_IDLE };
        let is_unused = self.watched().is_none() && now.duration_since(self.used) > keep;
        self.timeline.take_if(|_| is_unused).inspect(|_| self.receipts = Receipts::default())
    }

    pub fn holds_match(&self) -> bool {
        self.timeline.is_some()
    }

    pub fn is_vacant(&self) -> bool {
        self.timeline.is_none() && self.audience.is_empty()
    }
}

const LOADED: &str = "every task loads the match before using it";

#[cfg(test)]
mod tests {
    use model::games::Kind;
    use model::matches::Terms;
    use model::time::Time;

    use super::*;

    #[test]
    fn an_unfinished_match_leaves_memory_after_a_minute_unused() {
        let terms = Terms { game: Kind::Slimetrail, rules: None, clock: None, rated: false };
        let (id, setup) = (crate::ids::new_id(), Arc::new(terms.setup().unwrap()));
        let mut room =
            Room::new(id, Some(Arc::new(Match::create(id, Time::default(), setup).unwrap())));
        let after = |seconds| room.used + Duration::from_secs(seconds);
        let (early, late) = (after(59), after(61));
        assert!(room.release_if_unused(early).is_none() && room.holds_match());
        assert!(room.release_if_unused(late).is_some() && room.is_vacant());
    }
}
