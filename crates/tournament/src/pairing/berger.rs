//! Round robins, by the Berger tables.

use crate::Pairing;

pub(crate) fn rounds(entrants: usize, double: bool) -> usize {
    let cycle = if entrants < 2 { 0 } else { entrants.next_multiple_of(2) - 1 };
    if double { 2 * cycle } else { cycle }
}

/// The round that follows `paired` others.
pub(super) fn pair(seeds: &[usize], paired: usize, double: bool) -> Pairing {
    let cycle = rounds(seeds.len(), false);
    let reversed = paired >= cycle;
    let round = match cycle - paired % cycle {
        // Exchanging the first cycle's last two rounds spares anyone the same seat three times running.
        1 if double && !reversed && cycle > 1 => cycle - 2,
        2 if double && !reversed => cycle - 1,
        _ => paired % cycle,
    };

    // The last number stays put and meets `pivot`; the others pair off on either side of the pivot.
    let pivot = round * cycle.div_ceil(2) % cycle;
    let top = if round % 2 == 0 { [pivot, cycle] } else { [cycle, pivot] };
    let others =
        (1..=cycle / 2).map(|step| [(pivot + step) % cycle, (pivot + cycle - step) % cycle]);

    let mut pairing = Pairing::default();
    for mut numbers in std::iter::once(top).chain(others) {
        if reversed {
            numbers.reverse();
        }
        match numbers.map(|number| seeds.get(number)) {
            [Some(&first), Some(&second)] => pairing.tables.push(vec![first, second]),
            alone => pairing.byes.extend(alone.into_iter().flatten()),
        }
    }
    pairing
}
