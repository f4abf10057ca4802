//! Groups, finals, and the ranking by school.

use std::collections::BTreeSet;

use tournament::{Entrant, Settings, TableResult, qualifiers, rank_schools, split_into_groups};

use crate::random;
use crate::support::*;

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

#[test]
fn groups_are_even_in_size_seeds_and_schools() {
    for seed in 0..300 {
        let (mut rng, size) = (rng(seed), 2 + seed % 13);
        let mut field: Vec<_> = (0..2 + seed).map(|_| random::entrant(&mut rng)).collect();
        field.sort_by_key(|entrant| std::cmp::Reverse(entrant.rating));
        let groups = split_into_groups(&field, size, true).unwrap();

        let mut everyone = groups.concat();
        everyone.sort_unstable();
        assert_eq!(everyone, Vec::from_iter(0..field.len()));
        assert!(spread(groups.iter().map(Vec::len)) <= 1);
        for group in &groups {
            assert!((2..=size.max(3)).contains(&group.len()));
            assert!(group.iter().enumerate().all(|(pot, entrant)| entrant / groups.len() == pot));
        }
        for school in BTreeSet::from_iter(field.iter().flat_map(|entrant| &entrant.school)) {
            let pupils = |group: &Vec<usize>| {
                group.iter().filter(|&&e| field[e].school.as_ref() == Some(school)).count()
            };
            assert!(spread(groups.iter().map(pupils)) <= 1, "seed {seed}");
        }
    }
}

#[test]
fn without_schools_the_seeds_go_in_a_snake() {
    let field = schools(Settings::swiss(1), 12, |entrant| Some(entrant % 2));
    let groups = split_into_groups(field.entrants(), 4, false).unwrap();
    assert_eq!(groups, [[0, 5, 6, 11], [1, 4, 7, 10], [2, 3, 8, 9]]);
    assert!(split_into_groups(field.entrants(), 1, false).is_err());
    assert!(split_into_groups(&field.entrants()[..1], 4, false).is_err());
}

#[test]
fn a_national_field_has_no_schoolmates_in_any_group() {
    let field = schools(Settings::swiss(1), 1800, |entrant| Some(entrant % 12));
    let groups = split_into_groups(field.entrants(), 12, true).unwrap();
    assert_eq!(groups.len(), 150);
    assert!(
        groups.iter().all(|group| BTreeSet::from_iter(group.iter().map(|e| e % 12)).len() == 12)
    );
}

#[test]
fn winners_qualify_before_runners_up_and_a_tie_at_the_cut_is_flagged() {
    let (mut drawn, mut won) = (event(Settings::swiss(1), 4), event(Settings::swiss(1), 4));
    play(&mut drawn, |_| TableResult::draw());
    play(&mut won, favourite);
    drawn.withdraw(0).unwrap();
    let chosen = qualifiers(&[&drawn, &won], 2).into_iter().map(|q| (q.group, q.entrant, q.tied));
    assert_eq!(Vec::from_iter(chosen), [(1, 0, false), (0, 1, true), (1, 1, false), (0, 2, true)]);
    assert_eq!(qualifiers(&[&drawn], 9).len(), 3);
}

#[test]
fn schools_are_ranked_across_groups_however_they_are_typed() {
    let group = |names: [&str; 4]| {
        let mut event = event(Settings::swiss(1), 0);
        for name in names {
            let mut entrant = Entrant::new("Ana");
            entrant.school = Some(name.into());
            event.add_entrant(entrant).unwrap();
        }
        play(&mut event, favourite);
        event
    };
    let one = group(["São João", "Évora", "Faro", ""]);
    let other = group(["SAO  JOAO", "", "sa\u{303}o joa\u{303}o", "faro"]);
    let ranking = |best| {
        let schools = rank_schools(&[vec![&one, &other]], best).into_iter();
        Vec::from_iter(
            schools.map(|s| format!("{} {} {}/{}", s.rank, s.school, s.points, s.entrants)),
        )
    };
    assert_eq!(ranking(None), ["1 São João 2/3", "2 Évora 1/1", "3 Faro 0/2"]);
    assert_eq!(ranking(Some(1)), ["1 Évora 1/1", "1 São João 1/3", "3 Faro 0/2"]);
}
