//! Judges commands and the passing of time, and drafts the events that follow.

mod lobby;
mod play;
mod take_backs;

use super::{AbortReason, Action, Command, Entry, Event, Match, Moment};
use crate::prelude::*;

/// An event with the match as it left it.
pub struct Step {
    pub entry: Entry,
    pub effects: Option<Raw>,
    pub after: Arc<Match>,
}

impl Step {
    pub fn take(before: &Match, mut entry: Entry) -> Result<Self> {
        let mut after = before.clone();
        let consequences = after.apply(entry.at, &entry.event)?;
        if let (Event::Move { action, .. }, Some(spelling)) =
            (&mut entry.event, consequences.spelling)
        {
            *action = spelling;
        }
        Ok(Self { entry, effects: consequences.effects, after: Arc::new(after) })
    }

    /// The steps of entries that are already in the log.
    pub fn replay(from: &Match, entries: Vec<Entry>) -> Result<Vec<Self>> {
        let mut steps: Vec<Self> = Vec::new();
        for entry in entries {
            let before = steps.last().map_or(from, |step| &step.after);
            if entry.version != before.version + 1 {
                return Err(Problem::internal(format_args!("the log of {} has a gap", from.id)));
            }
            steps.push(Self::take(before, entry).map_err(|fault| fault.in_stored(from.id))?);
        }
        Ok(steps)
    }
}

/// Events that are valid but not yet stored. The match that they start from stays as it is.
pub struct Draft {
    state: Arc<Match>,
    at: Time,
    steps: Vec<Step>,
}

impl Draft {
    /// The events that a command causes: none if it is already fulfilled.
    pub fn command(state: Arc<Match>, now: Time, command: &Command) -> Result<Vec<Step>> {
        let mut draft = Self::new(state, now);
        let player = command.player;
        match &command.action {
            Action::Join(request) => draft.join(player, request),
            Action::AddBot(request) => draft.add_bot(player, request),
            Action::Leave => draft.leave(player),
            Action::Cancel => draft.cancel(player),
            Action::Decline => draft.decline(player),
            Action::Move(request) => draft.play(player, request),
            Action::Resign(request) => draft.resign(player, request.seat),
            Action::Abort => draft.call_off(player),
            Action::OfferDraw(request) => draft.offer_draw(player, request.seat),
            Action::DeclineDraw(request) => draft.decline_draw(player, request.seat),
            Action::TakeBack(request) => draft.take_back(player, request),
            Action::AcceptTakeBack(request) => draft.accept_take_back(player, request),
            Action::DeclineTakeBack(request) => draft.decline_take_back(player, request),
        }?;
        if let Some(last) = draft.steps.last_mut() {
            last.entry.receipt = command.receipt;
        }
        Ok(draft.finish())
    }

    /// Whether time alone has changed the match. That must be stored before a command is judged.
    pub fn is_due(state: &Match, moment: Moment) -> bool {
        moment.lost_ms > 0 || state.due_at().is_some_and(|due| due <= moment.now)
    }

    /// The events that the passing of time causes in a match that is due.
    pub fn time_passing(state: Arc<Match>, moment: Moment) -> Result<Vec<Step>> {
        let mut draft = Self::new(state, moment.now);
        match &draft.state.clock {
            _ if draft.state.expires_at().is_some() => {
                draft.record(Event::Aborted { reason: AbortReason::Expired, player: None })
            }
            _ if moment.lost_ms > 0 => draft.record(Event::TimeReturned { ms: moment.lost_ms }),
            _ if draft.state.no_show_at() == draft.state.deadline() => draft.forfeit_absent(),
            clock => match clock.as_ref().and_then(|clock| clock.running) {
                Some(seat) => draft.record(Event::TimedOut { seat }),
                None if draft.state.is_deserted() => {
                    draft.record(Event::Aborted { reason: AbortReason::NoShow, player: None })
                }
                None => draft.close_phase(),
            },
        }?;
        Ok(draft.finish())
    }

    /// The event with which its tournament calls a match off.
    pub fn overrule(state: Arc<Match>, now: Time) -> Result<Step> {
        let mut draft = Self::new(state, now);
        draft.record(Event::Aborted { reason: AbortReason::Overruled, player: None })?;
        Ok(draft.finish().remove(0))
    }

    fn new(state: Arc<Match>, now: Time) -> Self {
        // Nodes' clocks differ by a hair, and a log's times must not run backwards.
        Self { at: now.max(state.updated_at), state, steps: Vec::new() }
    }

    /// A game whose moves are costly gets a checkpoint with every commit, so that no reader plays
    /// them again.
    fn finish(mut self) -> Vec<Step> {
        let since = self.state.version - self.steps.len() as u32;
        if let Some(Step { entry, after, .. }) = self.steps.last_mut() {
            entry.checkpoint = match after.game.cost() {
                Cost::Trivial => after.checkpoint_if_due(since),
                _ => Some(after.checkpoint()),
            };
        }
        self.steps
    }

    fn record(&mut self, event: Event) -> Result<()> {
        let entry = Entry::new(self.state.version + 1, self.at, event);
        let step = Step::take(&self.state, entry)?;
        self.state = step.after.clone();
        self.steps.push(step);
        Ok(())
    }

    /// Those who have walked away lose on time. A game that they never came to goes on without
    /// them, if it still has players.
    fn forfeit_absent(&mut self) -> Result<()> {
        let absent = self.state.seats_absent(self.at);
        let had_begun = absent.iter().any(|&seat| self.state.seats[seat].has_moved);
        if self.state.seats_present(self.at).len() < if had_begun { 1 } else { 2 } {
            return self.record(Event::Aborted { reason: AbortReason::NoShow, player: None });
        }
        for seat in absent {
            if !self.state.status.is_over() {
                self.record(Event::TimedOut { seat })?;
            }
        }
        Ok(())
    }

    fn close_phase(&mut self) -> Result<()> {
        let phase = self.state.game.phase();
        while let Some(&seat) =
            self.state.to_move.first().filter(|_| self.state.game.phase() == phase)
        {
            let action = self.state.game.default_move(seat);
            let action =
                action.ok_or_else(|| Problem::internal("a seat on turn has no default move"))?;
            self.record(Event::Move { seat, action, forced: true })?;
        }
        if self.state.setup.fixed_phases && !self.state.status.is_over() {
            self.record(Event::PhaseEnded)?;
        }
        Ok(())
    }

    fn require_version(&self, expected: Option<u64>) -> Result<()> {
        let version = self.state.version;
        match expected.filter(|&expected| expected != u64::from(version)) {
            Some(expected) => Err(Refusal::StaleVersion { version, expected }.into()),
            None => Ok(()),
        }
    }

    fn require_not_over(&self) -> Result<()> {
        refuse_if(self.state.status.is_over(), Refusal::MatchOver)
    }
}
