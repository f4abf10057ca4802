//! The adapter for the `slimetrail` engine.

use std::any::Any;
use std::time::Duration;

use json_patch::jsonptr::Pointer;
use json_patch::{AddOperation, PatchOperation, ReplaceOperation};
use slimetrail::{Budget, Move, ReviewedMove, Rules, SOLVED_VERTICES, Verdict};

use super::likeness::Edge;
use super::{
    Consequences, Game, GoOn, Kind, LegalMoves, Level, Likeness, Outcome, Preset, RulesVersion,
};
use crate::prelude::*;

pub fn start(version: RulesVersion, rules: Rules) -> Result<Box<dyn Game>> {
    Ok(Box::new(slimetrail::Game::with_version(version, rules)?))
}

pub fn presets() -> Vec<Preset> {
    let presets = slimetrail::presets().into_iter();
    presets
        .map(|preset| Preset::new(Kind::Slimetrail, preset.name, preset.description, &preset.rules))
        .collect()
}

impl Game for slimetrail::Game {
    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn seats(&self) -> usize {
        2
    }

    fn rules(&self) -> Raw {
        Raw::normalised(self.rules())
    }

    fn state(&self) -> Raw {
        Raw::of(&self.state())
    }

    /// Comparing whole states takes a tenth more CPU for every move. See `docs/performance.md`.
    fn state_patch(&self, before: &dyn Game) -> Vec<PatchOperation> {
        const SLIME: &Pointer = Pointer::from_static("/state/slime/-");
        const TOKEN: &Pointer = Pointer::from_static("/state/token");
        const SWAPPED: &Pointer = Pointer::from_static("/state/swapped");
        let before: &Self = (before as &dyn Any).downcast_ref().expect("a match keeps its game");
        if self.side_of(0) != before.side_of(0) {
            let swapped = AddOperation { path: SWAPPED.to_buf(), value: true.into() };
            return vec![PatchOperation::Add(swapped)];
        }
        let (from, to) = (before.token(), self.token());
        if from == to {
            return Vec::new();
        }
        vec![
            PatchOperation::Add(AddOperation { path: SLIME.to_buf(), value: from.into() }),
            PatchOperation::Replace(ReplaceOperation { path: TOKEN.to_buf(), value: to.into() }),
        ]
    }

    fn to_move(&self) -> Vec<usize> {
        self.to_move().into_iter().collect()
    }

    fn legal_moves(&self, seat: usize) -> LegalMoves {
        LegalMoves::of(&if self.to_move() == Some(seat) { self.legal_moves() } else { Vec::new() })
    }

    fn play(&mut self, seat: usize, action: &Raw) -> Result<Consequences> {
        let asked: Move = action.read(Code::IllegalMove, "move")?;
        let played = self.play(seat, &asked)?;
        let spelling = (played != asked).then(|| Raw::of(&played));
        Ok(Consequences { spelling, ..Consequences::default() })
    }

    fn resign(&mut self, seat: usize) -> Result<Consequences> {
        self.resign(seat)?;
        Ok(Consequences::default())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome().map(|outcome| Outcome::new(&outcome.winners, outcome.reason.as_str()))
    }

    fn checkpoint(&self) -> Raw {
        Raw::of(&self.checkpoint())
    }

    fn resume(&self, checkpoint: &str) -> Option<Box<dyn Game>> {
        Some(Box::new(self.resume(serde_json::from_str(checkpoint).ok()?)?))
    }

    fn cost(&self) -> Cost {
        Cost::Trivial
    }

    fn choose(
        &self,
        _seat: usize,
        level: Level,
        seed: u64,
        most_nodes: u64,
        go_on: GoOn,
    ) -> Option<Raw> {
        let watch = |_nodes| go_on();
        let budget = Budget::nodes(most_nodes).watch(&watch);
        slimetrail::choose_move(self, level, seed, &budget).map(|step| Raw::of(&step))
    }

    fn pick_move(&self, _seat: usize, pick: &mut dyn FnMut(usize) -> usize) -> Raw {
        let moves = self.legal_moves();
        Raw::of(&moves[pick(moves.len())])
    }

    /// On the championship board, the best bot must have time to be perfect.
    fn thinking_time(&self) -> Duration {
        Duration::from_secs(if self.geometry().vertices.len() <= SOLVED_VERTICES { 5 } else { 1 })
    }

    fn analyse(&self, go_on: GoOn) -> Raw {
        Raw::of(&within(go_on, |budget| slimetrail::analyse(self, budget)))
    }

    /// The variant is left out, since most positions are won the same way under all of them.
    fn likeness(&self) -> Likeness {
        let playfield = self.playfield();
        let edges = playfield.edges.iter().map(|&[from, to]| Edge { from, to, colour: 0 });
        let roles = playfield.roles.iter().map(|&role| role as u64);
        Likeness::of(roles.collect(), &edges.collect::<Vec<_>>())
    }

    fn has_reviews(&self) -> bool {
        true
    }

    fn review(&self, moves: &[Raw], go_on: GoOn) -> Result<Vec<ReviewedMove>> {
        let moves = moves.iter().map(|action| action.read(Code::IllegalMove, "move"));
        let moves: Vec<Move> = moves.collect::<Result<_>>()?;
        within(go_on, |budget| slimetrail::review(self, &moves, budget)).map_err(Problem::internal)
    }

    fn proved_move(&self, go_on: GoOn) -> Option<(Raw, Verdict)> {
        let solved = within(go_on, |budget| slimetrail::solve(self, budget));
        let best = solved.moves.iter().find(|it| Some(&it.step) == solved.best.as_ref())?;
        let is_proved = best.outcome == solved.outcome && best.outcome != Verdict::Unknown;
        is_proved.then(|| (Raw::of(&best.step), best.outcome))
    }

    fn has_take_backs(&self) -> bool {
        true
    }

    fn before(&self, moves: u32) -> Option<Box<dyn Game>> {
        Some(Box::new(self.before(moves)?))
    }

    fn board(&self) -> Option<Raw> {
        Some(Raw::of(&self.geometry()))
    }
}

fn within<T>(go_on: GoOn, search: impl FnOnce(&Budget) -> T) -> T {
    search(&Budget::nodes(u64::MAX).watch(&|_nodes| go_on()))
}
