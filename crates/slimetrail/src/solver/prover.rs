//! One call's search of one board: the table, the budget and the threads.

use std::panic::resume_unwind;
use std::thread;

use super::arena::Arena;
use super::book::Book;
use super::budget::{Budget, Meter};
use super::estimate;
use super::keys::Keys;
use super::matching::Matching;
use super::node::Node;
use super::reduce::reduce;
use super::search::{Entry, Search, Shared, UNSEEN};
use super::table::{Numbers, Table};
use super::team::Team;
use crate::seats::opponent;
use crate::{Game, Verdict};

/// The nodes searched on one thread before more are started, since short searches gain nothing.
const SOLO_NODES: u64 = 2_000;

pub(super) struct Prover<'a, const N: usize> {
    pub shared: Shared<'a, N>,
    book: Book,
    threads: usize,
}

impl<'a, const N: usize> Prover<'a, N> {
    /// A prover for any position on this game's board.
    pub fn new(game: &Game, budget: &Budget<'a>) -> Self {
        let arena = Arena::new(&game.setup);
        let shared = Shared {
            keys: Keys::new(&game.setup.topology, &arena),
            arena,
            table: Table::new(budget.memory, budget.nodes),
            meter: Meter::new(budget),
        };
        Self {
            shared,
            book: if budget.book { Book::for_board(&game.rules().board) } else { Book::default() },
            threads: budget.threads,
        }
    }

    /// Reduces a node and looks it up, without searching. The key is 0 if it has no
    /// place in the table.
    pub fn look_up(&self, mut node: Node<N>) -> Entry<N> {
        if !self.shared.meter.allows_a_lookup() {
            return Entry { node, key: 0, numbers: UNSEEN };
        }
        if let Some(mover_wins) =
            reduce(&mut node, &self.shared.arena, &mut Matching::new(&self.shared.arena))
        {
            return Entry { node, key: 0, numbers: Numbers::settled(mover_wins, 0) };
        }
        let key = self.shared.keys.of(&node);
        let known = self.book.get(key).or_else(|| self.shared.table.get(key));
        let numbers = known.unwrap_or_else(|| estimate::numbers(&node, &self.shared.arena));
        Entry { node, key, numbers }
    }

    /// Searches for up to `nodes` more nodes.
    pub fn search(&self, mut root: Entry<N>, nodes: u64) -> Numbers {
        if root.numbers.mover_wins().is_some() || nodes == 0 || self.shared.meter.is_exhausted() {
            return root.numbers;
        }
        let start = self.shared.meter.spent();
        let until = start.saturating_add(nodes);
        let alone_until = if self.threads > 1 { until.min(start + SOLO_NODES) } else { until };
        root.numbers = Search::new(&self.shared, None, alone_until).run(root);
        if root.numbers.mover_wins().is_some() || alone_until == until {
            return root.numbers;
        }
        let team = Team::new(self.threads, self.shared.arena.neighbours.len());
        let run = |member| Search::new(&self.shared, Some((&team, member)), until).run(root);
        thread::scope(|scope| {
            // If a thread cannot be spawned, the search goes on with fewer.
            let spawn =
                |member| thread::Builder::new().spawn_scoped(scope, move || run(member)).ok();
            let helpers: Vec<_> = (1..self.threads).filter_map(spawn).collect();
            let own = run(0);
            let mut others = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            others.find(|numbers| numbers.mover_wins().is_some()).unwrap_or(own)
        })
    }

    /// The node of a game that is not over, with a draw counted as a win for the seat `draws_to`.
    pub fn node(&self, game: &Game, draws_to: usize) -> Node<N> {
        Node::new(&self.shared.arena, &game.position, game.rules().variant, game.side_of(draws_to))
    }

    /// The result for a seat, after searching for up to `nodes` more nodes.
    pub fn verdict(&self, game: &Game, seat: usize, nodes: u64) -> Verdict {
        if let Some(outcome) = game.outcome() {
            return Verdict::of(outcome, seat);
        }
        let until = self.shared.meter.spent().saturating_add(nodes);
        let mover = game.next_seat();
        let for_mover = if game.cuts_the_pie() {
            let left = || until.saturating_sub(self.shared.meter.spent());
            let judge = |next| self.verdict(next, mover, left());
            Verdict::best_of(&game.successors().iter().map(judge).collect::<Vec<_>>())
        } else {
            match self.verdict_without_swap(game, until) {
                Verdict::Loss if game.may_swap() => Verdict::Win,
                found => found,
            }
        };
        if seat == mover { for_mover } else { for_mover.reversed() }
    }

    /// The result for the seat on turn, after searching until the meter reads `until`.
    fn verdict_without_swap(&self, game: &Game, until: u64) -> Verdict {
        let seat = game.next_seat();
        let wins = |draws_to| {
            let root = self.look_up(self.node(game, draws_to));
            let numbers = self.search(root, until.saturating_sub(self.shared.meter.spent()));
            numbers.mover_wins()
        };
        match wins(opponent(seat)) {
            Some(true) => Verdict::Win,
            Some(false) if !game.rules().variant.draws_when_blocked() => Verdict::Loss,
            Some(false) => match wins(seat) {
                Some(true) => Verdict::Draw,
                Some(false) => Verdict::Loss,
                None => Verdict::Unknown,
            },
            None => Verdict::Unknown,
        }
    }
}
