//! `own_edges: false`: no adapting an entry in your own row or column.

use crate::Rules;

pub(crate) fn allows(rules: &Rules, seat: usize, from: usize, to: usize) -> bool {
    rules.own_edges || (from != seat && to != seat)
}
