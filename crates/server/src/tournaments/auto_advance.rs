//! What happens to tournaments with nobody asking: ended matches count, and rounds advance.

use model::tournaments::Play;
use model::tournaments::decide::rounds;
use tokio::sync::Semaphore;

use super::log::{Author, ChangeRequest, TournamentLog};
use crate::attendance::Attendance;
use crate::cluster::Cluster;
use crate::errands::Errands;
use crate::prelude::*;

/// The longest that a break overruns, or that another node's crash delays a result.
const POLL: Duration = Duration::from_secs(1);
/// Bounds the work when games end by the hundred.
const PAUSE: Duration = Duration::from_millis(20);
const AT_ONCE: usize = 4;

#[derive(new)]
pub struct AutoAdvance {
    db: Database,
    cluster: Arc<Cluster>,
    attendance: Arc<Attendance>,
    log: Arc<TournamentLog>,
    #[new(default)]
    game_ended: Notify,
    #[new(default)]
    advancing: Errands<TournamentId>,
    #[new(value = "Semaphore::new(AT_ONCE)")]
    turns: Semaphore,
    /// Giant events take seconds, so they wait only for each other.
    #[new(value = "Semaphore::new(1)")]
    giants_turn: Semaphore,
}

impl AutoAdvance {
    pub fn look_now(&self) {
        self.game_ended.notify_one();
    }

    pub async fn run(self: Arc<Self>) {
        loop {
            let _or_time_has_passed = tokio::time::timeout(POLL, self.game_ended.notified()).await;
            // A failure is logged where it happens, and the next look tries again.
            for id in self.due().await.unwrap_or_default() {
                let this = self.clone();
                self.advancing.start(id, move || this.clone().advance(id));
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn due(&self) -> Result<Vec<TournamentId>> {
        self.cluster.require_database()?;
        store::tournaments::due(&self.db, self.cluster.now()).await
    }

    async fn advance(self: Arc<Self>, id: TournamentId) {
        let mut _turn = self.turns.acquire().await;
        let Ok(family) = self.log.load_family(id).await else { return };
        if family.cost() == Cost::Long {
            drop(_turn);
            _turn = self.giants_turn.acquire().await;
        }
        let may_pair_online =
            family.state.options.auto_advance && family.state.setup.play == Play::Online;
        let absentees = match may_pair_online {
            true => self.attendance.absentees(&[id]).await.ok(),
            false => None,
        };

        let request =
            ChangeRequest { cost: Cost::Medium, ..ChangeRequest::new(id, Author::Server) };
        let _ =
            self.log.change(request, move |draft| rounds::advance(draft, absentees.as_ref())).await;
    }
}
