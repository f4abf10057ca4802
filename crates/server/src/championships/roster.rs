//! Entering a championship's roster, in all its tournaments or in none.

use model::championships::Championship;
use model::championships::roster::Roster;
use model::tournaments::reports::Named;
use model::tournaments::{Family, Repeats};
use store::Appended;

use super::Championships;
use crate::compute;
use crate::prelude::*;
use crate::tournaments::MOST_CONFLICTS;

/// A championship as a roster left it.
pub struct Enrolment {
    pub championship: Championship,
    pub tournaments: Vec<Named>,
    /// Those that gained entrants.
    pub changed: HashSet<TournamentId>,
}

impl Championships {
    pub async fn enter(
        &self,
        player: PlayerId,
        id: ChampionshipId,
        roster: Arc<Roster>,
        repeats: Option<Repeats>,
        receipt: Option<Receipt>,
    ) -> Result<Enrolment> {
        let (share, rows) = (self.limits.shares.of(player.into()), roster.entrants.len());
        let entered = async {
            let _turn = self.turns.lock(id).await;
            for _ in 0..MOST_CONFLICTS {
                if let Some(entered) =
                    self.try_to_enter(player, id, roster.clone(), repeats, receipt).await?
                {
                    return Ok(entered);
                }
            }
            Err(Problem::from(Refusal::TournamentBusy))
        };
        let (families, changed) = share.store_many(rows, entered).await?;
        let tournaments = self.with_names(player, families).await?;
        Ok(Enrolment { championship: self.get(player, id).await?, tournaments, changed })
    }

    /// `None` if another writer came first.
    async fn try_to_enter(
        &self,
        player: PlayerId,
        id: ChampionshipId,
        roster: Arc<Roster>,
        repeats: Option<Repeats>,
        receipt: Option<Receipt>,
    ) -> Result<Option<Entered>> {
        let championship = self.get(player, id).await?;
        let (existing, now) =
            (self.tournaments_of(player, &championship).await?, self.cluster.now());
        let drafted = compute::run(Cost::Medium, move || {
            let mut families: Vec<_> = existing.iter().map(|named| named.family.clone()).collect();
            if let Some(first_answer) = recall(&families, receipt)? {
                return Ok((Vec::new(), first_answer));
            }
            let mut drafts =
                roster.enter(&championship, &existing, repeats, (now, player, new_id))?;
            drafts.iter_mut().take(1).for_each(|first| first.sign(receipt));
            let changed: HashSet<_> = drafts.iter().map(|draft| draft.state.id).collect();
            families.retain(|family| !changed.contains(&family.state.id));
            families.extend(drafts.iter().map(Family::after));
            Ok::<_, Problem>((drafts, (families, changed)))
        });
        let (drafts, entered) = drafted.await?;
        if drafts.is_empty() {
            return self.db.await_durability().await.map(|()| Some(entered));
        }
        Ok((self.log.commit_together(drafts).await? == Appended::Stored).then_some(entered))
    }
}

/// The tournaments, and those among them that gained entrants.
type Entered = (Vec<Family>, HashSet<TournamentId>);

/// As the same request left them before, if this is a retry. One of them has its receipt, and all
/// its changes have that one's time.
fn recall(families: &[Family], receipt: Option<Receipt>) -> Result<Option<Entered>> {
    let mut signed_at = None;
    for (family, receipt) in families.iter().zip(receipt.iter().cycle()) {
        let revision = family.recall(*receipt)?;
        signed_at =
            signed_at.or(revision.map(|revision| family.state.log[revision as usize - 1].at));
    }
    let Some(then) = signed_at else { return Ok(None) };
    let (mut earlier, mut changed) = (Vec::new(), HashSet::new());
    for family in families {
        let Some(last) = family.state.log.iter().rfind(|entry| entry.at <= then) else { continue };
        changed.extend((last.at == then).then_some(family.state.id));
        earlier.push(family.at(last.revision)?);
    }
    Ok(Some((earlier, changed)))
}
