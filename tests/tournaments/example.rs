//! `examples/championship.py`, run as its guide says.

use serde_json::{Value, json};
use tokio::process::Command;

use crate::helpers::*;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/championship.py");

#[tokio::test]
async fn the_example_runs_a_day_of_1800_pupils_in_12_tournaments() {
    let (node, directory) = (node().await, tempfile::tempdir().unwrap());
    let mut command = Command::new("python3");
    command.args([EXAMPLE, "--url", &node.url]).current_dir(&directory).env("no_proxy", "*");
    let run = command.kill_on_drop(true).output().await.expect("this test needs python3");
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));

    let sheets = workbook(std::fs::read(directory.path().join("championship.xlsx")).unwrap());
    let rows = |name: &str| &sheets.iter().find(|sheet| sheet.0 == name).unwrap().1[1..];
    let (standings, printed) = (rows("Standings"), String::from_utf8(run.stdout).unwrap());
    assert_eq!((standings.len(), rows("Schools").len()), (1_800, 150));
    assert_eq!(standings.iter().filter(|row| row[1] == "Final").count(), 12 * 13);
    let champions: Vec<&Value> = standings.iter().filter(|row| row[2] == json!(1.0)).collect();
    assert_eq!(champions.len(), 12);
    for row in champions {
        assert_mentions(&printed, &format!("Champion of {}: {} (", text(&row[0]), text(&row[3])));
    }
    assert_mentions(&printed, "1800 certificates");
}
