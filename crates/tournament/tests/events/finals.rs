//! Seeding a final by its groups.

use std::collections::HashMap;

use rand::seq::SliceRandom;
use tournament::{Entrant, ErrorKind, Format, Origin, Settings, Tournament, separate_group_mates};

use crate::support::*;

/// A final whose entrant `n` comes from the origin `n`. Each place is in a random order of groups.
fn seeded(
    settings: Settings,
    groups: usize,
    promoted: usize,
    seed: usize,
) -> (Tournament, Vec<Origin>) {
    let (mut origins, mut rng) = (Vec::new(), rng(seed));
    for place in 0..promoted {
        origins.extend((0..groups).map(|group| Origin { group, place }));
        origins[place * groups..].shuffle(&mut rng);
    }
    let order = separate_group_mates(&settings, origins.len(), &origins);
    assert!(order.iter().map(|&it| origins[it].place).is_sorted());
    assert!(order[..groups].is_sorted());
    let mut last = event(settings, origins.len());
    last.set_seeding(order).unwrap();
    (last, origins)
}

fn seats_group_mates(table: &[usize], origins: &[Origin]) -> bool {
    let groups: std::collections::HashSet<_> = table.iter().map(|&it| origins[it].group).collect();
    groups.len() < table.len()
}

#[test]
fn group_mates_are_spread_evenly_over_a_bracket() {
    for (groups, promoted) in (2..=16).flat_map(|groups| (2..=4).map(move |it| (groups, it))) {
        let (mut last, origins) = seeded(Settings::new(Format::Knockout), groups, promoted, groups);
        // Each entrant stands for all who could be in their place.
        let mut behind: HashMap<_, _> = (0..origins.len()).map(|it| (it, vec![it])).collect();
        while last.rounds_left() > 0 {
            let tables_in_a_full_round = 1 << (last.rounds_left() - 1);
            for table in play(&mut last, favourite).tables {
                let loser = behind.remove(&table[0].max(table[1])).unwrap();
                let part = behind.get_mut(&table[0].min(table[1])).unwrap();
                part.extend(loser);
                for group in 0..groups {
                    let mates = part.iter().filter(|&&it| origins[it].group == group).count();
                    let fair = promoted.div_ceil(tables_in_a_full_round);
                    assert!(mates <= fair, "the top {promoted} of {groups} groups: {part:?}");
                }
            }
        }
    }
}

#[test]
fn no_format_opens_with_group_mates() {
    let threes = with(Settings::new(Format::Knockout), |it| it.table_size = 3);
    for settings in [Settings::swiss(3), Settings::new(Format::RoundRobin), threes] {
        for groups in settings.table_size..=7 {
            let (mut last, origins) = seeded(settings.clone(), groups, 2, groups);
            for table in pair(&mut last).tables {
                assert!(!seats_group_mates(&table, &origins), "{settings:?}, {groups} groups");
            }
        }
    }
}

#[test]
fn the_largest_number_of_groups_is_separated_too() {
    let (mut last, origins) = seeded(Settings::new(Format::Knockout), 1_000, 2, 0);
    while last.rounds_left() > 1 {
        let tables = play(&mut last, favourite).tables;
        assert!(!tables.iter().any(|table| seats_group_mates(table, &origins)));
    }
}

#[test]
fn a_seeding_outranks_ratings_and_outlasts_a_removal() {
    let mut last = event(Settings::new(Format::Knockout), 3);
    let mut star = Entrant::new("Star");
    star.rating = Some(2_000);
    last.add_entrant(star).unwrap();
    last.set_seeding(vec![2, 0, 1]).unwrap();
    assert_eq!(last.seeds(), [2, 0, 1, 3]);
    last.remove_entrants(&[0].into()).unwrap();
    assert_eq!(last.seeds(), [1, 0, 2]);
    pair(&mut last);
    assert_eq!(last.set_seeding(vec![0]).unwrap_err().kind(), ErrorKind::TournamentStarted);
}
