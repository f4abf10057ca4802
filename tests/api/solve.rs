//! `edgewise solve`.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::time::timeout;

use crate::common::assert_mentions;
use crate::support::{Node, PATIENCE};

const FIVE: &str = r#"{"variant":"rastros","board":{"type":"square","width":5,"height":5}}"#;
const TOO_LARGE: &str = r#"{"board":{"type":"square","width":12,"height":12}}"#;

/// Standard output on success, and standard error on failure.
async fn solve(arguments: &[&str]) -> Result<String, String> {
    let output = Node::command().arg("solve").args(arguments).output();
    let output = timeout(PATIENCE, output).await.unwrap().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[tokio::test]
async fn it_prints_the_first_moves_as_the_docs_do() {
    let printed = solve(&["--each-move"]).await.unwrap();
    let (results, _time) = printed.rsplit_once(" in ").unwrap();
    assert!(results.ends_with("  f6  loss\n0 nodes"), "{printed}");
    assert_mentions(include_str!("../../docs/solver.md"), results);
    assert_mentions(&solve(&["D6"]).await.unwrap(), "Red to move wins, by ");
    assert_mentions(&solve(&["d4"]).await.unwrap(), "Red to move loses\n");
}

#[tokio::test]
async fn a_budget_ends_in_unknown() {
    let by_nodes = solve(&["--no-book", "--nodes", "100"]).await.unwrap();
    assert_mentions(&by_nodes, "unknown, because the budget ran out\n100 nodes");
    let by_time = solve(&["--rules", TOO_LARGE, "--seconds", "0.05", "--memory", "1"]).await;
    assert_mentions(&by_time.unwrap(), "unknown");
}

#[tokio::test]
async fn a_long_search_shows_progress() {
    let mut command = Node::command();
    command.args(["solve", "--rules", TOO_LARGE, "--threads", "1", "--memory", "1"]);
    let mut solver = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(solver.stderr.take().unwrap()).lines();
    let line = timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap().unwrap();
    assert_mentions(&line, " nodes, ");
}

#[tokio::test]
async fn a_strategy_is_written_whole_or_not_at_all_and_can_be_checked() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("five.txt");
    let file = path.to_str().unwrap();
    solve(&["--rules", FIVE, "--strategy", file, "--memory", "1"]).await.unwrap();

    for task in ["--strategy", "--write-book"] {
        let refusal = solve(&[task, file, "--nodes", "10"]).await.unwrap_err();
        assert_mentions(&refusal, "five.txt was not written");
    }
    assert_eq!(directory.path().read_dir().unwrap().count(), 1);
    assert_mentions(&solve(&["--check", file]).await.unwrap(), "Blue wins against every reply");

    let strategy = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, strategy.trim_end().rsplit_once('\n').unwrap().0).unwrap();
    assert_mentions(&solve(&["--check", file]).await.unwrap_err(), "the strategy ends too soon");
}

#[tokio::test]
async fn a_mistake_is_named() {
    let mistakes: [(&[&str], &str); 5] = [
        (&["d4", "e5"], "move 2: e5 is slimed"),
        (&["f6", "g7"], "the game is over"),
        (&["--rules", r#"{"start":"z9"}"#], r#"--rules: start: "z9" is not on the board"#),
        (&["--rules", "rastros"], "--rules: expected"),
        (&["--check", "no-such-file"], "cannot read no-such-file"),
    ];
    for (arguments, cause) in mistakes {
        assert_mentions(&solve(arguments).await.unwrap_err(), cause);
    }
}
