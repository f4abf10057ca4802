//! Two nodes and their database, and the ways to break them.

use std::time::{Duration, Instant};

use rand::RngExt;
use rand::rngs::StdRng;

use super::venue::{Venue, pause};
use crate::helpers::{Postgres, Proxy, await_metric, await_readiness};
use crate::support::{Client, Node, eventually};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    KillNode,
    CrashPostgres,
    CutCommit,
    CutEveryConnection,
    DropClient,
}

impl Fault {
    pub const ALL: [Self; 5] = [
        Self::KillNode,
        Self::CrashPostgres,
        Self::CutCommit,
        Self::CutEveryConnection,
        Self::DropClient,
    ];
}

/// Over all crashes of PostgreSQL. These are reported, never asserted.
#[derive(Debug, Default)]
pub struct Longest {
    until_not_ready: Duration,
    refusal: Duration,
    until_ready_again: Duration,
}

pub struct Rig<'a> {
    venue: &'a Venue,
    rng: StdRng,
    nodes: [Node; 2],
    proxy: Proxy,
    postgres: Postgres,
    pub longest: Longest,
}

impl<'a> Rig<'a> {
    pub async fn start(venue: &'a Venue, rng: StdRng) -> Self {
        let postgres = Postgres::start().await;
        let proxy = Proxy::to(&postgres.db).await;
        let nodes: [Node; 2] = tokio::join!(start_node(&proxy), start_node(&proxy)).into();
        venue.nodes.replace(nodes.each_ref().map(|node| Some(Client::clone(node))));
        Self { venue, rng, nodes, proxy, postgres, longest: Longest::default() }
    }

    pub async fn inflict(&mut self, fault: Fault) {
        match fault {
            Fault::KillNode => self.kill_node().await,
            Fault::CrashPostgres => self.crash_postgres().await,
            Fault::CutCommit => self.cut_commit().await,
            Fault::CutEveryConnection => {
                self.proxy.sever();
                self.proxy.repair();
            }
            Fault::DropClient => {
                let wanted = &self.venue.wants_dropped_client;
                wanted.set(true);
                eventually("a client to hang up", async || (!wanted.get()).then_some(())).await;
            }
        }
        for node in &self.nodes {
            await_readiness(node, 200).await;
        }
    }

    async fn kill_node(&mut self) {
        let victim = self.rng.random_range(0..2);
        // Half the time a commit is surely under way, though it may be the other node's.
        let commit = match self.rng.random() {
            true => Some(self.proxy.trap_commit().await),
            false => None,
        };
        self.kill(victim).await;
        if let Some(mut commit) = commit {
            commit.deliver().await;
        }
        self.venue.await_progress().await;
        self.revive(victim).await;
    }

    async fn crash_postgres(&mut self) {
        let crashed = Instant::now();
        self.postgres.crash().await;
        for node in &self.nodes {
            await_metric(node, "edgewise_database_up", 0.0).await;
        }
        self.longest.until_not_ready = self.longest.until_not_ready.max(crashed.elapsed());
        for node in &self.nodes {
            let asked = Instant::now();
            node.get("/results").await.refused(503, "unavailable");
            self.longest.refusal = self.longest.refusal.max(asked.elapsed());
            node.get("//readyz").await.refused(503, "unavailable");
        }
        self.postgres.restart().await;
        let restarted = Instant::now();
        for node in &self.nodes {
            await_readiness(node, 200).await;
        }
        self.longest.until_ready_again = self.longest.until_ready_again.max(restarted.elapsed());
    }

    async fn cut_commit(&mut self) {
        let mut commit = self.proxy.trap_commit().await;
        // With the database out of reach too, the node cannot find out what became of the commit.
        let is_out_of_reach: bool = self.rng.random();
        let delivery = ["never", "before", "at once", "late"][self.rng.random_range(0..4)];
        if delivery == "before" {
            commit.deliver().await;
        }
        if is_out_of_reach {
            self.proxy.sever();
        }
        commit.hang_up_on_node();
        if delivery == "at once" {
            commit.deliver().await;
        }
        pause().await;
        self.proxy.repair();
        if delivery == "late" {
            commit.deliver().await;
        }
    }

    pub async fn replace_nodes(&mut self) {
        for index in 0..2 {
            self.kill(index).await;
            self.revive(index).await;
        }
    }

    async fn kill(&mut self, index: usize) {
        self.venue.nodes.borrow_mut()[index] = None;
        self.nodes[index].kill().await;
        let log = self.nodes[index].log();
        assert!(!log.contains("panicked") && !log.contains("internal error"), "{log}");
    }

    async fn revive(&mut self, index: usize) {
        self.nodes[index] = start_node(&self.proxy).await;
        self.venue.nodes.borrow_mut()[index] = Some(Client::clone(&self.nodes[index]));
    }
}

async fn start_node(proxy: &Proxy) -> Node {
    // Otherwise, in a long run, a node closes an idle connection just as a client reuses it.
    Node::start_with(&proxy.db, &["--no-rate-limits", "--read-timeout", "3600"]).await
}
