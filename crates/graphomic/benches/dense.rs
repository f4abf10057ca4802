//! The costliest moves: full matrices, two graphs and every rule that the size allows.
//!
//! A move is timed as a server makes it: clone the game, play, and take the new state.

use criterion::{Criterion, SamplingMode};
use graphomic::{AntiCycle, Budget, Firing, Game, Item, Move, Points, Rules, analyse};

/// The weight of each entry, given `(from, to)`.
type Shape = fn(usize, usize) -> i32;

const POSITIVE: Shape = |from, to| 3 + (from * 7 + to * 3) as i32 % 7;
const NEGATIVE: Shape = |from, to| -POSITIVE(from, to);
/// Weights scattered round 0, where branches are hardest to predict.
const MIXED: Shape =
    |from, to| [-9, -7, -4, -3, 2, 5][(from * 37 + to * 101 + from * to * 13) % 97 % 6];
/// The most edges that avoid a cycle: 2³¹ routes from entity 0.
const ACYCLIC: Shape = |from, to| if from < to { 9 } else { 0 };
/// Each contraction in the search for the best traversal uncovers one more cycle, 30 in all.
const NESTED: Shape = |from, to| match to {
    _ if to < from => 9,
    _ if to == from + 1 => 3,
    _ => -9,
};
/// As [`NESTED`], but with one traversal only, so the test for ambiguity runs to its end.
const ONE_TREE: Shape = |from, to| NESTED(from, to).max(0);

const ADAPT: Move = Move::Adapt { from: 1, to: 2, delta: 1, graph: 0 };
const FIRE: Move = Move::Fire { graph: 0, edges: None };

fn every_rule(entities: usize, law: AntiCycle, firing: Firing, shape: Shape) -> Rules {
    let mut points = Points::default();
    (points.target, points.firing) = (1_000_000_000, firing);
    let item = |index| {
        let mut item = Item::new(format!("{index:032}"), 1);
        item.holder = Some(0);
        item
    };
    let matrix = (0..entities).map(|from| (0..entities).map(|to| shape(from, to)).collect());

    let mut rules = Rules::default();
    rules.players = (entities - 2).min(16);
    rules.neutrals = entities - 2 - rules.players;
    rules.own_edges = false;
    (rules.bonus, rules.power_bonus, rules.sad_bonus) = (true, true, true);
    (rules.shop, rules.adventurer, rules.power_debuff) = (true, true, true);
    rules.points = Some(points);
    rules.items = Some((0..64).map(item).collect());
    rules.anti_cycle = Some(law);
    rules.graphs = 2;
    rules.start = Some(vec![matrix.collect(); 2]);
    rules
}

/// A game in which seat 0 has paid any weakening that it owed.
fn ready(rules: Rules) -> Game {
    let mut game = Game::new(rules).expect("the rules are valid");
    if let Some(weakening @ Move::Weaken { .. }) = game.default_move(0) {
        game.play(0, &weakening).expect("the default move is legal");
    }
    game
}

fn time_move(criterion: &mut Criterion, name: &str, game: &Game, action: &Move) {
    game.clone().play(0, action).expect("the timed move is legal");
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| {
            let mut game = game.clone();
            (game.play(0, action), game.state())
        });
    });
}

fn adaptations(criterion: &mut Criterion) {
    for (entities, law, label) in [(32, AntiCycle::V1, "v1"), (12, AntiCycle::V2, "v2")] {
        for (name, shape) in
            [("positive", POSITIVE), ("negative", NEGATIVE), ("mixed", MIXED), ("acyclic", ACYCLIC)]
        {
            let game = ready(every_rule(entities, law, Firing::Tree, shape));
            time_move(criterion, &format!("adapt/{label}/{name}"), &game, &ADAPT);
        }
    }
}

fn firings(criterion: &mut Criterion) {
    let game = |firing, shape| ready(every_rule(32, AntiCycle::V1, firing, shape));
    time_move(criterion, "fire/flood", &game(Firing::Flood, ACYCLIC), &FIRE);
    time_move(criterion, "fire/only_tree", &game(Firing::Tree, ONE_TREE), &FIRE);

    let mut nested = game(Firing::Tree, NESTED);
    criterion.bench_function("fire/ambiguous_tree", |bencher| {
        bencher.iter(|| nested.play(0, &FIRE).expect_err("there are many traversals"));
    });
    criterion.bench_function("legal_moves", |bencher| bencher.iter(|| nested.legal_moves(0)));
}

/// One self-loop wins for all 16 players at once, which takes 240 witnesses.
fn shared_wins(criterion: &mut Criterion) {
    // Long paths, with every backward edge present to be searched.
    let ladder: Shape = |from, to| if to <= from + 1 && to != from { -9 } else { 0 };
    let dense: Shape = |from, to| if from == to { 0 } else { -9 };
    for (name, shape) in [("dense", dense), ("ladder", ladder)] {
        let mut rules = every_rule(32, AntiCycle::V1, Firing::Flood, shape);
        (rules.points, rules.anti_cycle) = (None, None);
        let self_loop = Move::Adapt { from: 31, to: 31, delta: 1, graph: 1 };
        time_move(criterion, &format!("shared_win/{name}"), &ready(rules), &self_loop);
    }
}

/// A whole analysis of a game for paths, in which every adaptation has to be tried.
fn analyses(criterion: &mut Criterion) {
    // Nobody has won, because seat 0 has no edge.
    let shape: Shape = |from, to| if from == 0 || to == 0 { 0 } else { MIXED(from, to) };
    let mut group = criterion.benchmark_group("analyse");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (entities, law, label) in [(32, AntiCycle::V1, "v1"), (12, AntiCycle::V2, "v2")] {
        let mut rules = every_rule(entities, law, Firing::Flood, shape);
        (rules.points, rules.power_debuff) = (None, false);
        let game = ready(rules);
        group.bench_function(label, |bencher| {
            bencher.iter(|| analyse(&game, &Budget::nodes(u64::MAX)));
        });
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    adaptations(&mut criterion);
    firings(&mut criterion);
    shared_wins(&mut criterion);
    analyses(&mut criterion);
    criterion.final_summary();
}
