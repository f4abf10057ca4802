//! Looks at positions through the engine, and through nothing of the crate under test.

use std::collections::{HashMap, VecDeque};

use puzzles::{Collection, Puzzle};
use slimetrail::{Budget, Game, Move, Verdict};

pub type Point = [i32; 2];

pub fn all() -> &'static [Puzzle] {
    Collection::built_in().puzzles()
}

pub fn after(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for step in moves {
        game.play(game.to_move().unwrap(), step).unwrap();
    }
    game
}

pub fn budget() -> Budget<'static> {
    Budget::nodes(1_000_000).memory(256 << 10).without_book()
}

/// The winning moves, and the losing ones.
pub fn judged_moves(game: &Game) -> [Vec<Move>; 2] {
    let judged = slimetrail::analyse(game, &budget()).moves;
    assert!(judged.iter().all(|choice| choice.outcome != Verdict::Unknown));
    [Verdict::Win, Verdict::Loss].map(|verdict| {
        judged.iter().filter(|it| it.outcome == verdict).map(|it| it.step.clone()).collect()
    })
}

pub fn point(name: &str) -> Point {
    [name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1'].map(i32::from)
}

pub fn goal(game: &Game, seat: usize) -> Point {
    point(&game.rules().goals.as_ref().unwrap()[seat][0])
}

/// The steps from the token to each cell that it can reach, its own included.
pub fn paths(game: &Game) -> HashMap<Point, i32> {
    let (side, token) = (goal(game, 1)[0] + 1, point(&game.token()));
    let slime: Vec<_> = game.state().slime.iter().map(|name| point(name)).collect();
    let (mut steps, mut queue) = (HashMap::from([(token, 0)]), VecDeque::from([token]));
    while let Some(from) = queue.pop_front() {
        for to in (0..9).map(|way| [from[0] + way / 3 - 1, from[1] + way % 3 - 1]) {
            let is_free = to.iter().all(|it| (0..side).contains(it)) && !slime.contains(&to);
            if is_free && !steps.contains_key(&to) {
                steps.insert(to, steps[&from] + 1);
                queue.push_back(to);
            }
        }
    }
    steps
}
