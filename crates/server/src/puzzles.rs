//! Gives out puzzles, judges attempts and keeps progress, within the rules of fair play. It looks
//! only at the collection's own lines, so it stays on when analysis is switched off.

use model::puzzles::{
    Attempt, OwnMoves, ProgressView, Puzzle, PuzzleView, Status, Theme, WithSolution, find,
    revealed_by_solution,
};
use puzzles::{Collection, Wish};
use store::puzzles::{in_play, record, tries};

use crate::cluster::Cluster;
use crate::compute;
use crate::fair_play::FairPlay;
use crate::prelude::*;

/// Puzzles that are looked at beside those wanted, to stand in for any that a game in play holds.
const SPARES: usize = 4;

#[derive(new)]
pub struct Puzzles {
    db: Database,
    cluster: Arc<Cluster>,
    fair_play: Arc<FairPlay>,
}

impl Puzzles {
    pub async fn next(&self, viewer: Viewer, wish: Wish) -> Result<PuzzleView> {
        let tries = match viewer.player {
            Some(player) => tries(&self.db, player).await?,
            None => Vec::new(),
        };
        let choose = move || Collection::built_in().for_pupil(&wish, &tries, rand::random());
        Ok(PuzzleView::of(self.first_free(1, choose).await?[0]))
    }

    pub fn view(&self, id: &str) -> Result<PuzzleView> {
        find(id).map(PuzzleView::of)
    }

    pub async fn attempt(&self, viewer: Viewer, id: &str, moves: &OwnMoves) -> Result<Attempt> {
        let (puzzle, moves) = (find(id)?, moves.read()?);
        self.fair_play.check_viewer(viewer).await?;
        let judge = move || Attempt::judge(puzzle, &moves);
        let (mut attempt, revealed) = compute::run(Cost::Short, judge).await?;
        self.fair_play.check_positions(&revealed).await?;
        if let Some(player) = viewer.player.filter(|_| attempt.status != Status::Playing) {
            let is_solved = attempt.status == Status::Solved;
            record(&self.db, player, &puzzle.id, puzzle.level, is_solved).await?;
            attempt.progress = Some(self.progress(player).await?);
        }
        Ok(attempt)
    }

    /// It counts as a miss, unless she has tried the puzzle before.
    pub async fn give_up(&self, viewer: Viewer, id: &str) -> Result<WithSolution> {
        let puzzle = find(id)?;
        self.fair_play.check_viewer(viewer).await?;
        let revealed = compute::run(Cost::Short, || revealed_by_solution(puzzle)).await;
        self.fair_play.check_positions(&revealed).await?;
        if let Some(player) = viewer.player {
            record(&self.db, player, &puzzle.id, puzzle.level, false).await?;
        }
        Ok(WithSolution::of(puzzle))
    }

    pub async fn worksheet(&self, viewer: Viewer, sheet: Worksheet) -> Result<Vec<WithSolution>> {
        self.fair_play.check_viewer(viewer).await?;
        let Worksheet { level, theme, count, seed } = sheet;
        let choose = move || Collection::built_in().for_worksheet(level, theme, seed);
        let mut puzzles = self.first_free(count, choose).await?;
        puzzles.sort_by_key(|puzzle| puzzle.moves_to_win());
        Ok(puzzles.into_iter().map(WithSolution::of).collect())
    }

    pub async fn progress(&self, player: PlayerId) -> Result<ProgressView> {
        Ok(ProgressView::after(&tries(&self.db, player).await?))
    }

    /// From one to `count` of the chosen, leaving out any in whose solution a game in play stands.
    async fn first_free(
        &self,
        count: usize,
        choose: impl FnOnce() -> Vec<&'static Puzzle> + Send + 'static,
    ) -> Result<Vec<&'static Puzzle>> {
        let mut chosen: Vec<_> = compute::run(Cost::Short, move || {
            let first = choose().into_iter().take(count + SPARES);
            first.map(|puzzle| (puzzle, revealed_by_solution(puzzle))).collect()
        })
        .await;
        let positions: Vec<_> = chosen.iter().flat_map(|(_, revealed)| revealed).copied().collect();
        let held = in_play(&self.db, &positions, self.cluster.now()).await?;
        chosen.retain(|(_, revealed)| !revealed.iter().any(|position| held.contains(position)));
        refuse_if(chosen.is_empty(), Refusal::PositionInPlay)?;
        Ok(chosen.into_iter().take(count).map(|(puzzle, _)| puzzle).collect())
    }
}

pub struct Worksheet {
    pub level: u8,
    pub theme: Option<Theme>,
    pub count: usize,
    pub seed: u64,
}
