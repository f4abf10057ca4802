use std::collections::{BTreeSet, HashSet};
use std::slice::from_ref;

use puzzles::{Collection, CollectionError, LEVELS, Theme};
use slimetrail::{Game, Move, Reason, Variant, Verdict};

use crate::support::{Point, after, all, budget, goal, judged_moves, paths, point};

const TEXT: &str = include_str!("../../collection.txt");

/// From the token: by king's steps, in a straight line, and through free cells.
fn distances(game: &Game, to: Point) -> [f64; 3] {
    let token = point(&game.token());
    let [across, up] = [0, 1].map(|axis| f64::from(token[axis] - to[axis]).abs());
    [across.max(up), across.hypot(up), paths(game).get(&to).map_or(1e3, |&steps| steps.into())]
}

#[test]
fn exactly_one_move_wins_and_by_no_measure_is_it_the_greedy_one() {
    for puzzle in all() {
        let game = after(&Game::new(puzzle.game().rules().clone()).unwrap(), &puzzle.moves());
        let (seat, [winning, losing]) = (game.to_move().unwrap(), judged_moves(&game));
        assert_eq!(winning, puzzle.solution()[..1], "{}", puzzle.id);
        assert!(losing.len() >= 2);

        let costs = |step| {
            let next = after(&game, from_ref(step));
            let [own, other] = [seat, 1 - seat].map(|owner| distances(&next, goal(&game, owner)));
            [own, [0, 1, 2].map(|measure| own[measure] - other[measure])].concat()
        };
        let losers: Vec<_> = losing.iter().map(costs).collect();
        for (measure, cost) in costs(&winning[0]).into_iter().enumerate() {
            assert!(losers.iter().any(|it| it[measure] < cost - 1e-9), "{} {measure}", puzzle.id);
        }
    }
}

#[test]
fn each_solution_wins_in_the_way_that_its_theme_says() {
    for puzzle in all() {
        let (game, solution) = (puzzle.game(), puzzle.solution());
        let (seat, half) = (game.to_move().unwrap(), solution.len() / 2);
        let (own, other) = (goal(&game, seat), goal(&game, 1 - seat));
        let at = |played: usize| after(&game, &solution[..played]);
        let outcome = at(solution.len()).outcome().unwrap().clone();
        let cannot_force_her_goal = || {
            let mut rules = game.rules().clone();
            rules.variant = Variant::Taylor;
            let game = after(&Game::new(rules).unwrap(), &puzzle.moves());
            matches!(slimetrail::solve(&game, &budget()).outcome, Verdict::Draw | Verdict::Loss)
        };
        let is_paired = |played: usize| {
            let mut cells = paths(&at(played));
            cells.retain(|&cell, &mut steps| steps > 0 && cell != own);
            let cells: Vec<_> = cells.into_keys().collect();
            let is_even = cells.len() >= half.max(2) && cells.len().is_multiple_of(2);
            !cells.contains(&other) && is_even && pair_off(&cells)
        };
        let has_one_way_on = || {
            let replies = at(1).legal_moves();
            let holds = |reply: &&Move| !wins_within(&after(&at(1), from_ref(reply)), seat, 1);
            replies.len() == 1 || replies.iter().filter(holds).count() == 1
        };
        let reaches_other = |played| paths(&at(played)).contains_key(&other);
        let (ending, is_true) = match puzzle.theme {
            Theme::Parity => (
                Reason::Blocked,
                cannot_force_her_goal() && (1..solution.len()).step_by(2).any(is_paired),
            ),
            Theme::Blocking => (Reason::Blocked, cannot_force_her_goal()),
            Theme::CutOff => (Reason::Goal, reaches_other(0) && !reaches_other(half)),
            Theme::Forcing => (Reason::Goal, has_one_way_on()),
            Theme::Detour => (Reason::Goal, distances(&at(1), own)[1] > distances(&game, own)[1]),
        };
        assert_eq!(
            (outcome.winners, outcome.reason, is_true),
            (vec![seat], ending, true),
            "{}",
            puzzle.id
        );
    }
}

fn pair_off(cells: &[Point]) -> bool {
    let [first, rest @ ..] = cells else { return true };
    (0..rest.len()).any(|partner| {
        let is_neighbour = (0..2).all(|axis| first[axis].abs_diff(rest[partner][axis]) <= 1);
        is_neighbour && pair_off(&[&rest[..partner], &rest[partner + 1..]].concat())
    })
}

/// By trying every line.
fn wins_within(game: &Game, seat: usize, own_moves: usize) -> bool {
    let mut later = game.legal_moves().into_iter().map(|step| after(game, &[step]));
    match game.to_move() {
        None => game.outcome().unwrap().winners == [seat],
        Some(mover) if mover != seat => later.all(|next| wins_within(&next, seat, own_moves)),
        Some(_) => own_moves > 0 && later.any(|next| wins_within(&next, seat, own_moves - 1)),
    }
}

#[test]
fn a_win_takes_as_many_moves_as_is_said() {
    for puzzle in all().iter().filter(|puzzle| puzzle.level <= 3) {
        let (game, moves) = (puzzle.game(), puzzle.moves_to_win());
        let wins = [moves - 1, moves].map(|most| wins_within(&game, game.to_move().unwrap(), most));
        assert_eq!(wins, [false, true], "{}", puzzle.id);
    }
}

#[test]
fn every_level_has_each_theme_and_longer_wins_than_the_last() {
    let mut longest = 0;
    for level in 1..=LEVELS {
        let puzzles = || all().iter().filter(|puzzle| puzzle.level == level);
        for theme in Theme::ALL {
            // Two moves are too few for a detour.
            let fewest = if (level, theme) == (1, Theme::Detour) { 0 } else { 4 };
            assert!(
                puzzles().filter(|it| it.theme == theme).count() >= fewest,
                "{level} {theme:?}"
            );
        }
        assert!(puzzles().all(|puzzle| puzzle.moves_to_win() > longest));
        longest = puzzles().map(|puzzle| puzzle.moves_to_win()).max().unwrap();
    }
}

#[test]
fn no_puzzle_is_the_mirror_image_of_another() {
    let mut seen = HashSet::new();
    for puzzle in all() {
        let game = puzzle.game();
        let corner = goal(&game, game.to_move().unwrap());
        let images = [[0, 1], [1, 0]].map(|axes| {
            let place = |cell: Point| axes.map(|axis| (cell[axis] - corner[axis]).abs());
            let cells: BTreeSet<_> = paths(&game).into_keys().map(place).collect();
            (place(point(&game.token())), cells, cells_hold_both_goals(&game))
        });
        assert!(!seen.contains(&images[0]), "{}", puzzle.id);
        seen.extend(images);
    }
}

fn cells_hold_both_goals(game: &Game) -> bool {
    (0..2).all(|seat| paths(game).contains_key(&goal(game, seat)))
}

#[test]
fn a_position_keeps_its_id_when_it_is_mirrored_or_graded_anew() {
    let id = |line: &str| line.parse::<Collection>().unwrap().puzzles()[0].id.clone();
    let original = id("1 blocking 4 b4 a3 b3 : a4");
    assert_eq!(id("3 parity 4 d2 c1 c2 : d1"), original);
    assert_ne!(id("1 blocking 4 c4 b4 a3 b3 : a4"), original);
    // Stored progress names puzzles by their ids, so the way that these are made must not change.
    assert_eq!(original, "c999f084");
}

#[test]
fn grading_afresh_gives_the_same_and_a_false_line_is_found() {
    assert_eq!(Collection::built_in().to_string(), TEXT);
    let proved = |text: &str| text.parse::<Collection>()?.prove();
    assert_eq!(proved(TEXT), Ok(()));

    let (first, second) = (TEXT.lines().next().unwrap(), TEXT.lines().nth(1).unwrap());
    let with = |line: &str| proved(&format!("{first}\n{line}"));
    assert_eq!(with(first), Err(CollectionError::Repeated(2)));
    assert_eq!(with(&format!("2{}", &second[1..])), Err(CollectionError::Disproved(2)));
    for line in ["?", "1 parity 9 d4 : d5", "1 parity 5 a1 : a2", "1 parity 5 c3 : c2", "0 x 5 :"] {
        assert_eq!(with(line), Err(CollectionError::Unreadable(2)), "{line}");
    }
}
