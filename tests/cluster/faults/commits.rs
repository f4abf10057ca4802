//! A connection breaks at each point of a commit.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Database, Node, Player, Socket};

struct Scene {
    proxy: Proxy,
    node: Node,
    id: String,
    players: Vec<Player>,
    spectator: Socket,
}

impl Scene {
    async fn new() -> Self {
        let proxy = Proxy::to(&Database::create().await).await;
        let node = Node::start(&proxy.db).await;
        let (id, players) = node.started(slimetrail()).await;
        let spectator = spectator(&node, &id).await;
        Self { proxy, node, id, players, spectator }
    }

    fn request(&self, turn: usize) -> (String, Value) {
        (format!("/matches/{}/moves", self.id), json!({"move": {"to": PATH_TO_GOAL[turn]}}))
    }

    /// The same key each time that it is called for a turn.
    async fn play(&self, turn: usize) -> Answer {
        let (path, body) = self.request(turn);
        self.players[turn % 2].post_with_key(&path, &turn.to_string(), body).await
    }

    async fn expect_diff(&mut self, turn: usize) {
        expect_move(&mut self.spectator, 3 + turn, PATH_TO_GOAL[turn]).await;
    }

    async fn expect_each_move_once(&mut self) {
        assert!(self.spectator.drain().await.is_empty());
        assert_eq!(logged_moves(&self.node, &self.id).await, PATH_TO_GOAL);
        assert_eq!(self.node.all("/results").await.len(), 1);
    }
}

#[tokio::test]
async fn the_node_settles_a_cut_commit_by_itself_even_without_a_key() {
    let mut scene = Scene::new().await;
    for (turn, to) in PATH_TO_GOAL.into_iter().enumerate() {
        let commit = scene.proxy.trap_commit();
        let cut = async {
            let mut commit = commit.await;
            if turn % 2 == 1 {
                commit.deliver().await;
            }
            commit.hang_up_on_node();
            commit
        };
        let (answer, mut commit) = tokio::join!(scene.players[turn % 2].go(&scene.id, to), cut);
        assert_eq!(answer.ok()["version"], 3 + turn);
        // A copy that arrives late changes nothing.
        commit.deliver().await;
        scene.expect_diff(turn).await;
    }
    scene.expect_each_move_once().await;
}

#[tokio::test]
async fn a_move_with_an_unknown_outcome_is_503_and_its_retry_applies_once() {
    let mut scene = Scene::new().await;
    for (turn, fate) in ["lost", "stored", "stored late", "stored"].into_iter().enumerate() {
        let commit = scene.proxy.trap_commit();
        let cut = async {
            let mut commit = commit.await;
            if fate == "stored" {
                commit.deliver().await;
            }
            scene.proxy.sever();
            commit.hang_up_on_node();
            commit
        };
        let (answer, mut commit) = tokio::join!(scene.play(turn), cut);
        assert!(answer.refused(503, "unavailable").contains("may or may not have been stored"));
        await_metric(&scene.node, "edgewise_database_up", 0.0).await;
        assert!(scene.spectator.drain().await.is_empty());
        scene.proxy.repair();
        await_readiness(&scene.node, 200).await;

        if fate == "stored late" {
            assert_eq!(scene.node.look(&scene.id).await["version"], 2 + turn);
            commit.deliver().await;
        }
        if fate == "lost" {
            assert_eq!(scene.play(turn).await.ok()["version"], 3 + turn);
        }
        // A move that was stored reaches spectators without anyone asking for it.
        scene.expect_diff(turn).await;
        assert_eq!(scene.play(turn).await.ok()["version"], 3 + turn);
    }
    scene.expect_each_move_once().await;
}

#[tokio::test]
async fn a_creation_whose_answer_was_lost_makes_one_match() {
    let Scene { proxy, node, players, .. } = Scene::new().await;
    let request = json!({"game": "slimetrail", "visibility": "unlisted"});
    let commit = proxy.trap_commit();
    let cut = async { commit.await.deliver().await };
    let (created, ()) = tokio::join!(players[0].post("/matches", request), cut);
    let created = created.created();
    assert_eq!(node.db.count("SELECT count(*) FROM matches").await, 2);
    let joined = players[1].post("/join", json!({"code": created["join_code"]})).await.ok();
    assert_eq!(joined["id"], created["id"]);
}

#[tokio::test]
async fn a_client_that_leaves_in_mid_request_neither_stops_nor_doubles_its_move() {
    let mut scene = Scene::new().await;
    for turn in 0..PATH_TO_GOAL.len() {
        let (path, body) = scene.request(turn);
        let text = post_text(&path, &scene.players[turn % 2].token, &turn.to_string(), &body);
        Wire::to(&scene.node).await.send(&text[..text.len() - 1]).await;

        let commit = scene.proxy.trap_commit();
        let mut wire = Wire::to(&scene.node).await;
        wire.send(&text).await;
        let mut commit = commit.await;
        tokio::io::AsyncWriteExt::shutdown(&mut wire.0).await.unwrap();
        assert_eq!(wire.rest().await, "", "the node has seen the client go");
        commit.deliver().await;
        commit.hang_up_on_node();

        scene.expect_diff(turn).await;
        assert_eq!(scene.play(turn).await.ok()["version"], 3 + turn);
    }
    scene.expect_each_move_once().await;
}
