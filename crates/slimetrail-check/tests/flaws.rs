//! Each way in which a strategy can be wrong, beside the nearest one that is right.

use serde_json::json;

/// The token is on `s`, Blue's goal is `b` and Red's is `r`. An edge is two letters.
fn check(variant: &str, edges: &str, winner: usize, lines: &str) -> Result<u64, String> {
    let edges: Vec<_> = edges.split(' ').map(|edge| [&edge[..1], &edge[1..]]).collect();
    let board = json!({"type": "graph", "edges": edges});
    let rules = json!({"variant": variant, "board": board, "start": "s", "goals": [["b"], ["r"]]});
    let header = json!({"format": 1, "rules": rules, "moves": [], "winner": winner});
    let text = format!("{header}\n{}", lines.replace(", ", "\n").replace(' ', "\t"));
    slimetrail_check::check(text.as_bytes()).map(|proof| proof.moves).map_err(|it| it.to_string())
}

#[track_caller]
fn assert_flaw(checked: Result<u64, String>, flaw: &str) {
    assert_eq!(checked, Err(flaw.to_owned()));
}

#[test]
fn every_reply_must_be_answered_by_a_legal_win() {
    let check = |lines| check("classic", "sr sm mx my xb yb yr", 0, lines);
    assert_eq!(check("m, x, b, y, b"), Ok(5));
    assert_flaw(check("m, y, b"), "line 3: the reply x is not answered");
    assert_flaw(check("m, x, b"), "line 5: the strategy ends too soon");
    assert_flaw(check("m, x, b, y, r"), "line 6: the game ends without the win");
    assert_flaw(check("b"), "line 2: b is not next to the token on s");
    assert_flaw(check("m, x, b, y, b, b"), "line 7: the strategy was complete before this line");
    assert_flaw(check("m won"), "line 2: the claim is none of `seen`, `sealed` and `pairs`");
}

#[test]
fn a_draw_is_no_win() {
    assert_eq!(check("rastros", "sr rb sx", 0, "x"), Ok(1));
    assert_flaw(check("taylor", "sr rb sx", 0, "x"), "line 2: the game ends without the win");
}

#[test]
fn seen_needs_the_same_token_mover_and_reach() {
    let check = |ways_to_m, lines| check("classic", &format!("{ways_to_m} mn nr rb"), 1, lines);
    let unseen = |line| format!("line {line}: this position has not been seen");
    assert_eq!(check("sx sy xy xm ym", "x, y, m, n, r, y, x, m seen"), Ok(8));
    assert_flaw(check("sx sy xy xm ym", "x, y, m seen"), &unseen(4));
    // The other seat is to move.
    assert_flaw(check("sx sy xm yz zm", "x, m, n, r, y, z, m, n seen"), &unseen(9));
    // The other of x and y is within reach.
    assert_flaw(check("sx sy xm ym", "x, m, n, r, y, m seen"), &unseen(7));
}

#[test]
fn sealed_needs_a_guarded_variant_and_the_other_goal_cut_off() {
    assert_eq!(check("strict", "sr sm mn nb", 0, "m sealed"), Ok(1));
    let open = check("classic", "sm mn nb nr", 0, "m sealed");
    assert_flaw(open, "line 2: the opponent's goal can still be reached");
    let unguarded = check("rastros", "sr sm mn nb", 0, "m sealed");
    assert_flaw(unguarded, "line 2: `sealed` needs the variant classic or strict");
}

#[test]
fn pairs_must_answer_everything() {
    let edges = "sr sm mw wx xy yz mn nb";
    let flaw = |pairs: &str, flaw: &str| {
        assert_flaw(
            check("rastros", edges, 0, &format!("m pairs {pairs}")),
            &format!("line 2: {flaw}"),
        );
    };
    assert_eq!(check("rastros", edges, 0, "m pairs w x y z"), Ok(1));
    flaw("w x", "the pairs leave a move unanswered");
    flaw("w x y", "a vertex is listed without its partner");
    flaw("w x y q", "a pair names no vertex");
    flaw("w z x y", "a pair is not adjacent");
    flaw("w x x y", "two pairs overlap");
    flaw("w m", "a pair holds a goal, or a vertex that is out of reach");
    flaw("n b", "a pair holds a goal, or a vertex that is out of reach");

    let scores = check("rastros", "sb sm mw wx xr", 0, "m pairs w x");
    assert_flaw(scores, "line 2: the pairs let the opponent score");
    let drawn = check("taylor", edges, 0, "m pairs w x y z");
    assert_flaw(drawn, "line 2: `pairs` needs the variant rastros");
    let wrong_turn = check("rastros", edges, 0, "m, n, b, w pairs x y");
    assert_flaw(wrong_turn, "line 5: `pairs` needs the opponent to move");
}
