use std::collections::HashSet;
use std::slice::from_ref;

use puzzles::{Attempt, AttemptError, Cause, Puzzle, Status};
use slimetrail::{Move, MoveError, Reason};

use crate::support::{after, all, goal, judged_moves, paths};

/// Checks that the opponent keeps its win at every turn, and wins as the cause says.
fn check_refutation(puzzle: &Puzzle, attempt: &Attempt) -> Cause {
    let (start, refutation) = (puzzle.game(), attempt.refutation.as_ref().unwrap());
    let (seat, lost, rest) =
        (start.to_move().unwrap(), after(&start, &attempt.line), &refutation.moves);
    for played in (0..rest.len()).step_by(2) {
        assert!(judged_moves(&after(&lost, &rest[..played]))[0].contains(&rest[played]));
    }
    let reaches = |played: usize, owner| {
        paths(&after(&lost, &rest[..played])).contains_key(&goal(&start, owner))
    };
    let (ending, is_true) = match refutation.cause {
        Cause::EnteredGoal => (Reason::Goal, rest.is_empty()),
        Cause::GoalReached => (Reason::Goal, !rest.is_empty()),
        Cause::GoalCutOff => (Reason::Goal, !reaches(1, seat)),
        Cause::OddCells => {
            let free = paths(&lost).len() - 1;
            (Reason::Blocked, free % 2 == 1 && !reaches(0, 0) && !reaches(0, 1))
        }
        Cause::Blocked => (Reason::Blocked, true),
    };
    let outcome = after(&lost, rest).outcome().unwrap().clone();
    assert_eq!(
        (outcome.winners, outcome.reason, is_true),
        (vec![1 - seat], ending, true),
        "{}",
        puzzle.id
    );
    refutation.cause
}

#[test]
fn any_winning_move_is_accepted_and_every_losing_one_is_refuted() {
    let (mut causes, mut detours) = (HashSet::new(), 0);
    for puzzle in all().iter().step_by(7) {
        let (start, mut own, mut line) = (puzzle.game(), Vec::new(), Vec::new());
        loop {
            let [winning, losing] = judged_moves(&after(&start, &line));
            for wrong in losing {
                let attempt = puzzle.judge(&[&own, from_ref(&wrong)].concat()).unwrap();
                assert_eq!(attempt.status, Status::Failed);
                assert_eq!(attempt.line, [&line[..], &[wrong]].concat());
                causes.insert(check_refutation(puzzle, &attempt));
            }
            own.push(winning.last().unwrap().clone());
            let attempt = puzzle.judge(&own).unwrap();
            assert!(attempt.line.starts_with(&line) && attempt.refutation.is_none());
            line = attempt.line;
            if attempt.status == Status::Solved {
                break;
            }
        }
        assert_eq!(after(&start, &line).outcome().unwrap().winners, [start.to_move().unwrap()]);
        assert!(own.len() >= puzzle.moves_to_win(), "{} has a better defence", puzzle.id);
        detours += usize::from(line != puzzle.solution());
    }
    assert!(causes.len() == 5 && detours > 10, "{causes:?} {detours}");
}

#[test]
fn an_illegal_move_and_one_after_the_end_are_refused_by_number() {
    let puzzle = all().last().unwrap();
    let (right, wrong) = (puzzle.solution().remove(0), judged_moves(&puzzle.game())[1].remove(0));
    let refusal = |moves: &[Move]| match puzzle.judge(moves) {
        Err(AttemptError::Illegal { number, error }) => (number, error),
        other => panic!("{other:?}"),
    };
    assert_eq!(refusal(&[wrong, right.clone()]), (2, MoveError::GameOver));
    let off_the_board = refusal(&[right, Move::new("z9")]);
    assert!(matches!(off_the_board, (2, MoveError::DestinationNotOnBoard { .. })));
}

#[test]
fn a_solution_reveals_its_start_but_no_forced_move() {
    for puzzle in all() {
        let revealed = puzzle.revealed_by_solution();
        assert_eq!(revealed[0].state(), puzzle.game().state());
        assert!(revealed.iter().all(|game| game.legal_moves().len() > 1));
    }
}
