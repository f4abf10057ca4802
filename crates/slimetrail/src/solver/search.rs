//! Depth-first proof-number search, as one thread runs it.

use super::arena::Arena;
use super::budget::Meter;
use super::estimate;
use super::keys::{Key, Keys};
use super::matching::Matching;
use super::node::Node;
use super::reduce::reduce;
use super::table::{NEVER, Numbers, Table};
use super::team::Team;

pub(super) const UNSEEN: Numbers = Numbers { win: NEVER, loss: NEVER, work: 0 };

/// A reduced position with what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Entry<const N: usize> {
    pub node: Node<N>,
    pub key: Key,
    pub numbers: Numbers,
}

/// What every thread of one call works with.
pub(super) struct Shared<'a, const N: usize> {
    pub arena: Arena<N>,
    pub keys: Keys,
    pub table: Table,
    pub meter: Meter<'a>,
}

enum Expansion {
    /// A move wins without search.
    Won,
    /// The children that need searching have been added to the list.
    Listed,
    Stopped,
}

pub(super) struct Search<'a, const N: usize> {
    shared: &'a Shared<'a, N>,
    /// The other threads, and this one's place among them.
    team: Option<(&'a Team, usize)>,
    matching: Matching<N>,
    /// The unsettled children of each node on the current path.
    children: Vec<Entry<N>>,
    /// The meter's reading at which to give up.
    until: u64,
    /// Nodes taken from the meter and not yet used.
    credit: u64,
    expanded: u64,
    children_seen: usize,
    out_of_budget: bool,
}

impl<'a, const N: usize> Search<'a, N> {
    const BATCH: u64 = 256;
    /// Children cost far more on larger boards, so the watcher is asked after fewer of them.
    const CHILDREN_PER_WATCH: usize = 1024usize.div_ceil(N * N * N);

    pub fn new(shared: &'a Shared<'a, N>, team: Option<(&'a Team, usize)>, until: u64) -> Self {
        Self {
            shared,
            team,
            matching: Matching::new(&shared.arena),
            children: Vec::new(),
            until,
            credit: 0,
            expanded: 0,
            children_seen: 0,
            out_of_budget: false,
        }
    }

    /// Searches until the root is settled or the budget is spent.
    pub fn run(mut self, mut root: Entry<N>) -> Numbers {
        while root.numbers.mover_wins().is_none() && !self.is_interrupted(0) {
            root.numbers = self.descend(&root, [NEVER; 2], 0);
        }
        self.shared.meter.give_back(self.credit);
        root.numbers
    }

    /// Works on a node until its win number or its loss number reaches the limit given for it.
    fn descend(&mut self, entry: &Entry<N>, limits: [u32; 2], depth: usize) -> Numbers {
        if self.team.is_some()
            && let Some(known) = self.shared.table.get(entry.key)
            && known.mover_wins().is_some()
        {
            return known;
        }
        let expanded_before = self.expanded;
        if !self.pay_for_a_node() {
            return entry.numbers;
        }
        let first = self.children.len();
        let mut numbers = match self.expand(&entry.node) {
            Expansion::Won => Numbers::settled(true, 0),
            Expansion::Stopped => entry.numbers,
            Expansion::Listed => {
                self.mark(depth, entry.key);
                let numbers = self.work_on_children(first, limits, depth);
                self.mark(depth, 0);
                numbers
            }
        };
        self.children.truncate(first);
        let work = u32::try_from(self.expanded - expanded_before).unwrap_or(u32::MAX);
        numbers.work = entry.numbers.work.saturating_add(work);
        self.shared.table.put(entry.key, numbers);
        if let Some((team, member)) = self.team
            && numbers.mover_wins().is_some()
        {
            team.announce(member, depth, entry.key);
        }
        numbers
    }

    fn is_interrupted(&self, depth: usize) -> bool {
        self.out_of_budget || self.team.is_some_and(|(team, member)| team.is_alerted(member, depth))
    }

    fn mark(&self, depth: usize, key: Key) {
        if let Some((team, member)) = self.team {
            team.mark(member, depth, key);
        }
    }

    fn pay_for_a_node(&mut self) -> bool {
        if self.credit == 0 {
            self.credit = self.shared.meter.take(Self::BATCH, self.until);
            self.out_of_budget = self.credit == 0;
        }
        if !self.out_of_budget {
            self.credit -= 1;
            self.expanded += 1;
        }
        !self.out_of_budget
    }

    fn expand(&mut self, node: &Node<N>) -> Expansion {
        let Shared { arena, keys, meter, .. } = self.shared;
        let first = self.children.len();
        for to in node.moves(arena).iter() {
            self.children_seen += 1;
            if self.children_seen.is_multiple_of(Self::CHILDREN_PER_WATCH) && meter.must_stop() {
                self.out_of_budget = true;
                return Expansion::Stopped;
            }
            let mut node = node.after(to);
            match reduce(&mut node, arena, &mut self.matching) {
                Some(false) => return Expansion::Won,
                Some(true) => {}
                None => {
                    let key = keys.of(&node);
                    if self.children[first..].iter().all(|twin| twin.key != key) {
                        self.children.push(Entry { node, key, numbers: UNSEEN });
                    }
                }
            }
        }
        // Looking them up back to back lets their cache misses overlap.
        for child in &mut self.children[first..] {
            child.numbers = self.shared.table.get(child.key).unwrap_or(UNSEEN);
        }
        for child in self.children[first..].iter_mut().filter(|child| child.numbers == UNSEEN) {
            child.numbers = estimate::numbers(&child.node, arena);
        }
        Expansion::Listed
    }

    fn work_on_children(&mut self, first: usize, limits: [u32; 2], depth: usize) -> Numbers {
        loop {
            let numbers = combine(&self.children[first..]);
            if numbers.mover_wins().is_some()
                || numbers.win >= limits[0]
                || numbers.loss >= limits[1]
                || self.is_interrupted(depth)
            {
                return numbers;
            }
            let (index, rival) = self.select(first, depth);
            let child = self.children[index];
            let win_limit = match limits[1] {
                NEVER => NEVER,
                limit => (limit - numbers.loss + child.numbers.win).min(NEVER),
            };
            // Stay with this child until it looks 2.5 times as hard as the second best. Switching
            // as soon as it looks harder would go back and forth between the two.
            let loss_limit = limits[0].min(rival * 5 / 2).max(child.numbers.loss + 1);
            self.children[index].numbers = self.descend(&child, [win_limit, loss_limit], depth + 1);
            if self.team.is_some() {
                self.catch_up(first, index);
            }
        }
    }

    /// The child that looks easiest to win by, and the loss number of the next easiest.
    fn select(&self, first: usize, depth: usize) -> (usize, u32) {
        let (mut best, mut lowest, mut rival) = (first, u32::MAX, NEVER);
        for (index, child) in self.children.iter().enumerate().skip(first) {
            let mut cost = child.numbers.loss;
            if cost == NEVER {
                continue;
            }
            if let Some((team, member)) = self.team {
                cost = cost
                    .saturating_mul(1 + team.others_at(member, depth + 1, child.key))
                    .min(NEVER - 1);
            }
            if cost < lowest {
                (best, rival, lowest) = (index, rival.min(lowest), cost);
            } else {
                rival = rival.min(cost);
            }
        }
        (best, rival)
    }

    /// Takes in what other threads have learned about the siblings of the child just searched.
    fn catch_up(&mut self, first: usize, fresh: usize) {
        for (index, child) in self.children.iter_mut().enumerate().skip(first) {
            if index != fresh && child.numbers.mover_wins().is_none() {
                child.numbers = self.shared.table.get(child.key).unwrap_or(child.numbers);
            }
        }
    }
}

/// A win needs one child that loses, and a loss needs all of them to win.
fn combine<const N: usize>(children: &[Entry<N>]) -> Numbers {
    let (mut win, mut total, mut hardest) = (NEVER, 0u64, 0);
    for child in children {
        win = win.min(child.numbers.loss);
        total += u64::from(child.numbers.win);
        hardest = hardest.max(u64::from(child.numbers.win));
    }
    if win == 0 {
        return Numbers::settled(true, 0);
    }
    // Siblings share much of their proofs, so a plain sum would count it many times over.
    let loss = hardest + (total - hardest) * 11 / 16;
    Numbers { win, loss: loss.min(u64::from(NEVER - 1)) as u32, work: 0 }
}
