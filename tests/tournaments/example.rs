//! `examples/championship.py`, run as its guide says.

use serde_json::{Value, json};
use tokio::process::Command;

use crate::helpers::*;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/championship.py");

#[tokio::test]
async fn the_example_takes_144_entrants_through_groups_and_a_final_to_a_workbook() {
    let (node, directory) = (node().await, tempfile::tempdir().unwrap());
    let mut command = Command::new("python3");
    command.args([EXAMPLE, "--url", &node.url]).current_dir(&directory).env("no_proxy", "*");
    let run = command.kill_on_drop(true).output().await.expect("this test needs python3");
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));

    let sheets = workbook(std::fs::read(directory.path().join("championship.xlsx")).unwrap());
    let rows = |name: &str| &sheets.iter().find(|sheet| sheet.0 == name).unwrap().1[1..];
    let (standings, in_final) = (rows("Standings"), |row: &&Value| row[0] == "Final");
    assert_eq!((standings.len(), rows("Schools").len()), (144, 24));
    assert_eq!(standings.iter().take_while(in_final).count(), 12);
    assert_eq!(standings[0][1], json!(1.0));
    assert_mentions(&String::from_utf8(run.stdout).unwrap(), text(&standings[0][2]));

    let (last, groups): (Vec<_>, Vec<_>) = rows("Games").iter().partition(in_final);
    assert_eq!((groups.len(), last.len()), (12 * 4 * 6, 4 * 6));
    assert!(groups.iter().all(|game| game[4] != game[6]), "schoolmates met in a group");
}
