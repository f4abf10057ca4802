use std::collections::HashSet;

use puzzles::{Collection, Progress, Puzzle, Theme, Try, Wish};

use crate::support::all;

fn tried(puzzle: &Puzzle, is_solved: bool) -> Try {
    let (level, puzzle) = (puzzle.level, puzzle.id.clone());
    Try { puzzle, level, is_right_first_time: is_solved, is_solved }
}

fn next(wish: &Wish, tries: &[Try]) -> &'static Puzzle {
    Collection::built_in().for_pupil(wish, tries, tries.len() as u64)[0]
}

#[test]
fn only_a_fair_test_earns_or_costs_a_star() {
    let progress = |results: &[(u8, bool)]| {
        let tries =
            results.iter().map(|&(level, is_solved)| Try { level, ..tried(&all()[0], is_solved) });
        let Progress { level, stars } = Progress::after(&tries.collect::<Vec<_>>());
        (level, stars)
    };
    let at_level_two = |last| progress(&[(1, true), (1, true), (1, true), (1, true), last]);
    assert_eq!(progress(&[(1, false), (1, true)]), (1, 1));
    assert_eq!([(1, true), (3, false)].map(at_level_two), [(2, 0), (2, 0)]);
    assert_eq!([(2, true), (6, true)].map(at_level_two), [(2, 1), (2, 1)]);
    assert_eq!([(2, false), (1, false)].map(at_level_two), [(1, 3), (1, 3)]);
    assert_eq!(progress(&[(6, true); 300]), (6, 4));
}

#[test]
fn puzzles_get_harder_and_none_comes_again_until_all_are_tried() {
    let mut tries = Vec::new();
    for _ in all() {
        tries.push(tried(next(&Wish::default(), &tries), true));
    }
    let levels: Vec<_> = tries.iter().step_by(4).take(7).map(|it| it.level).collect();
    assert_eq!(levels, [1, 2, 3, 4, 5, 6, 6]);
    assert_eq!(tries.iter().map(|it| &it.puzzle).collect::<HashSet<_>>().len(), all().len());

    tries[100].is_solved = false;
    assert_eq!(next(&Wish::default(), &tries).id, tries[100].puzzle);
}

#[test]
fn a_wish_holds_even_when_its_puzzles_are_used_up() {
    let mut wish = Wish { level: Some(3), theme: Some(Theme::Parity), except: HashSet::new() };
    for count in 0..30 {
        let puzzle = next(&wish, &[]);
        assert_eq!((puzzle.level, puzzle.theme), (3, Theme::Parity));
        assert_eq!(wish.except.insert(puzzle.id.clone()), count < 24);
    }
}
