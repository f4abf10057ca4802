//! The lab through its public API.

use std::sync::Mutex;

use clap::{Args, Command, FromArgMatches};
use lab::{Experiment, Options, Report, simulate};
use serde_json::json;

fn parsed(flags: &str) -> Experiment {
    let command = Experiment::augment_args(Command::new("simulate")).mut_args(|it| it.env(None));
    let matches = command.get_matches_from(["simulate"].into_iter().chain(flags.split(' ')));
    Experiment::from_arg_matches(&matches).unwrap()
}

fn report(flags: &str) -> Report {
    simulate(&parsed(flags), &|_| {}).unwrap()
}

#[test]
fn the_report_depends_on_the_seed_and_not_on_the_threads() {
    for game in ["slimetrail", "graphomic"] {
        let flags = format!("--game {game} --levels easy --games 30");
        let alone = report(&format!("{flags} --threads 1"));
        assert_eq!(alone, report(&format!("{flags} --threads 5")));
        assert_ne!(alone.actions, report(&format!("{flags} --seed 1")).actions);
        assert!(alone.distinct_games > 10);
    }
}

#[test]
fn every_game_is_counted_once() {
    let report = report(r#"--game graphomic --rules {"max_phases":3} --levels random --games 600"#);
    let wins: u64 = report.seats.iter().map(|seat| seat.wins.count).sum();
    assert!(wins > 0 && report.shared_wins.count > 0 && report.draws.count > 0, "{report}");
    assert_eq!(wins + report.shared_wins.count + report.draws.count, 600);
    assert_eq!(report.endings["phase_limit"], report.draws);
    assert_eq!(report.endings["paths"].count, 600 - report.draws.count);
    assert_eq!((report.phases.unwrap().max, report.actions.max), (3, 9));
}

const FIRST_MOVE_WINS: &str =
    r#"--game graphomic --rules {"players":2,"order":"seats"} --games 20"#;

#[test]
fn a_known_result_reads_as_text() {
    let expected = "\
20 games of graphomic (1 distinct), seed 0
Warning: With two players the first move wins. Add players, or play for `points`.

Result                 games   share    95% interval
seat 0 (medium)           20  100.0%     83.9–100.0%
seat 1 (medium)            0    0.0%       0.0–16.1%
shared win                 0    0.0%       0.0–16.1%
draw                       0    0.0%       0.0–16.1%

Ending                 games   share    95% interval
paths                     20  100.0%     83.9–100.0%

Length                          mean    95% interval    min  median    max
actions                          1.0         1.0–1.0      1       1      1
phases                           1.0         1.0–1.0      1       1      1
";
    assert_eq!(report(FIRST_MOVE_WINS).to_string(), expected);
}

#[test]
fn rotation_credits_the_bot_and_not_its_seat() {
    let even = json!(report(&format!("{FIRST_MOVE_WINS} --levels easy,hard --rotate")));
    assert_eq!(
        (&even["seats"][0]["wins"]["count"], &even["seats"][0]["level"]),
        (&json!(20), &json!(null))
    );
    assert_eq!(
        (&even["bots"][1]["wins"]["count"], &even["bots"][1]["level"]),
        (&json!(10), &json!("hard"))
    );

    let flags = "--game graphomic --preset points --levels random,medium,random --rotate --games 6";
    let uneven = report(flags);
    assert_eq!(Vec::from_iter(uneven.seats.iter().map(|seat| seat.wins.count)), [2, 2, 2]);
    assert_eq!(uneven.bots.unwrap()[1].wins.count, 6);
}

#[test]
fn the_baseline_beats_a_beginner_at_slimetrail() {
    let report = report("--game slimetrail --levels baseline,beginner --rotate --games 4");
    assert_eq!(report.bots.unwrap()[0].wins.count, 4);
}

#[test]
fn rules_replace_a_presets_keys() {
    let flags =
        r#"--game Graphomic --preset POINTS --rules {"players":4,"max_phases":2} --games 1"#;
    let rules = report(flags).rules;
    assert_eq!((&rules["players"], &rules["anti_cycle"]), (&json!(4), &json!("v1")));
}

#[test]
fn every_preset_of_both_games_can_be_played() {
    let slimetrail = slimetrail::presets().into_iter().map(|it| ("slimetrail", it.name));
    let graphomic = graphomic::presets().into_iter().map(|it| ("graphomic", it.name));
    for (game, preset) in slimetrail.chain(graphomic) {
        let report = report(&format!("--game {game} --preset {preset} --levels random --games 2"));
        assert!(report.actions.min > 0);
        assert_eq!(report.phases.is_some(), game == "graphomic");
    }
}

#[test]
fn progress_counts_up_to_the_number_of_games() {
    let seen = Mutex::new(Vec::new());
    let experiment = parsed("--game slimetrail --levels random --games 9 --threads 3");
    simulate(&experiment, &|finished| seen.lock().unwrap().push(finished)).unwrap();
    assert_eq!(seen.into_inner().unwrap(), Vec::from_iter(1..=9));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("chess", r#"no game called "chess"; choose from slimetrail, graphomic"#),
        ("graphomic --preset rastros", r#"no preset called "rastros"; choose from initial, "#),
        ("slimetrail --levels easy,expert", r#"no level called "expert"; choose from random, "#),
        ("graphomic --levels baseline", r#"no level called "baseline""#),
        ("graphomic --levels easy,hard", "2 levels for 3 seats"),
        ("graphomic --games 0", "games must be from 1 to 1000000, not 0"),
        ("graphomic --threads 257", "threads must be from 1 to 256, not 257"),
        ("graphomic --rules {players:2}", "must be a JSON object (key must be a string"),
        ("graphomic --rules [2]", "must be a JSON object"),
        (r#"graphomic --rules {"player":2}"#, "unknown field `player`"),
        (r#"graphomic --rules {"points":{"target":"x"}}"#, "points.target: invalid type"),
        (r#"graphomic --rules {"players":1}"#, "`players` must be from 2 to 16, not 1"),
        (r#"slimetrail --rules {"start":"z9"}"#, r#"start: "z9" is not on the board"#),
    ] {
        let error = simulate(&parsed(&format!("--game {flags}")), &|_| {}).unwrap_err().to_string();
        assert!(error.contains(cause), "{error:?} should say {cause:?}");
    }
}

#[test]
fn the_command_and_the_library_have_the_same_defaults() {
    assert_eq!(format!("{:?}", parsed("--game x")), format!("{:?}", Experiment::new("x")));
}

#[test]
fn every_flag_has_a_variable_and_a_row_in_the_manual() {
    let manual = include_str!("../../../docs/lab.md");
    for flag in Options::augment_args(Command::new("simulate")).get_arguments() {
        let name = flag.get_long().unwrap();
        let variable = format!("EDGEWISE_SIMULATE_{}", name.to_uppercase());
        assert_eq!(flag.get_env(), Some(variable.as_ref()));
        assert!(manual.contains(&format!("| `--{name}")), "--{name}");
    }
}

#[test]
fn rivals_lasts_and_a_nomic_counts_its_changes() {
    let rivals = report("--game graphomic --preset rivals --games 20");
    assert!(rivals.phases.unwrap().mean >= 10.0 && rivals.rule_changes.is_none());
    let nomic = report("--game graphomic --preset nomic --games 5");
    assert!(nomic.to_string().contains("rule changes") && nomic.rule_changes.unwrap().mean >= 1.0);
}

#[test]
fn rivals_favours_no_seat() {
    for seat in report("--game graphomic --preset rivals --games 1000").seats {
        assert!((200..=260).contains(&seat.wins.count), "{seat:?}");
    }
}

/// The levels above these search for too long to play so many games here.
#[test]
fn in_rivals_a_level_wins_more_than_any_of_three_of_the_level_below() {
    for (level, below, games) in
        [("beginner", "random", 200), ("easy", "beginner", 1_000), ("medium", "easy", 200)]
    {
        let table = format!("--levels {level},{below},{below},{below} --rotate --games {games}");
        let bots = report(&format!("--game graphomic --preset rivals {table}")).bots.unwrap();
        assert!(bots[1..].iter().all(|rival| rival.wins.count < bots[0].wins.count), "{bots:?}");
    }
}
