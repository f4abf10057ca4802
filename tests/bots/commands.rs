//! `edgewise solve` and `edgewise simulate`.

use serde_json::Value;

use crate::support::Node;

async fn run(arguments: &[&str]) -> (bool, String) {
    let output = Node::command().args(arguments).output().await.unwrap();
    let succeeded = output.status.success();
    (succeeded, String::from_utf8(if succeeded { output.stdout } else { output.stderr }).unwrap())
}

#[tokio::test]
async fn solve_writes_a_strategy_that_the_checker_accepts_only_whole() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let rules = r#"{"variant":"rastros","board":{"type":"square","width":5,"height":5.0}}"#;
    let (succeeded, said) = run(&["solve", "--rules", rules, "--strategy", path]).await;
    assert!(succeeded, "{said}");
    assert!(run(&["solve", "--check", path]).await.0);

    let strategy = std::fs::read_to_string(path).unwrap();
    std::fs::write(path, strategy.trim_end().rsplit_once('\n').unwrap().0).unwrap();
    let (succeeded, said) = run(&["solve", "--check", path]).await;
    assert!(!succeeded && said.contains("proves nothing"), "{said}");
}

#[tokio::test]
async fn simulate_reports_wins_by_seat() {
    let rules = r#"{"board":{"type":"square","width":7.0,"height":7}}"#;
    let flags = ["--game", "slimetrail", "--levels", "best,beginner", "--games", "10", "--json"];
    let (succeeded, said) = run(&[&["simulate", "--rules", rules], &flags[..]].concat()).await;
    assert!(succeeded, "{said}");
    let report: Value = serde_json::from_str(&said).unwrap();
    assert_eq!(report["seats"][0]["wins"]["count"], 10, "{report}");
}
