//! `docker-compose.yml`, as far as it runs without Docker. The network is 127.0.0, so that a
//! test can connect from the gateway's address and from nginx's.

use std::net::IpAddr;

use regex::{Captures, Regex};
use reqwest::Method;
use serde_json::{Value, json};

use super::shell::Shell;
use crate::support::{Database, Node};

const COMPOSE: &str = include_str!("../../../docker-compose.yml");
const DOCKERFILE: &str = include_str!("../../../Dockerfile");
const NGINX: &str = "127.0.0.10";
const GATEWAY: &str = "127.0.0.1";

/// The file with its variables filled in, as Compose does it.
fn compose(bind: Option<&str>) -> Value {
    let variable = Regex::new(r"\$\$|\$\{(\w+):-([^}]*)\}").unwrap();
    let filled = variable.replace_all(COMPOSE, |found: &Captures| {
        match found.get(1).map(|name| name.as_str()) {
            None => "$",
            Some("EDGEWISE_NETWORK") => "127.0.0",
            Some("EDGEWISE_BIND") => bind.unwrap_or(&found[2]),
            Some(_) => &found[2],
        }
        .to_owned()
    });
    yaml_serde::from_str(&filled).unwrap()
}

async fn node(shell: &Shell, bind: Option<&str>) -> Node {
    let (compose, db) = (compose(bind), Database::empty().await);
    assert_eq!(compose["networks"]["default"]["ipam"]["config"][0]["gateway"], GATEWAY);
    let node = &compose["x-node"];
    let words = ["entrypoint", "command"].map(|key| node[key].as_array().unwrap().clone()).concat();
    let mut command = shell.command(r#"exec "$@""#);
    command.arg("container").args(words.iter().map(|word| word.as_str().unwrap()));
    for (name, value) in node["environment"].as_object().unwrap() {
        command.env(name, value.as_str().unwrap());
    }
    command.env("DATABASE_URL", &db.url).env("EDGEWISE_LISTEN", "127.0.0.1:0");
    command.env("EDGEWISE_RATE_FACTOR", "0.002");
    Node::spawn(command, db).await
}

/// Whether a second client can sign up once a first has used its quota. Both come from `peer`, and
/// `hops` follow their addresses in the header.
async fn has_a_quota_each(node: &Node, peer: &str, [first, second]: [u8; 2], hops: &str) -> bool {
    let from_peer = reqwest::Client::builder().no_proxy();
    let from_peer = from_peer.local_address(peer.parse::<IpAddr>().unwrap()).build().unwrap();
    let is_admitted = async |client: u8| {
        let request = node.request(Method::POST, "/players").json(&json!({"name": "Ana"}));
        let request = request.header("X-Forwarded-For", format!("198.51.100.{client}{hops}"));
        from_peer.execute(request.build().unwrap()).await.unwrap().status() == 201
    };
    for _ in 0..300 {
        if !is_admitted(first).await {
            // A shared quota can gain a place at any moment, but not two at once.
            return is_admitted(second).await && is_admitted(second).await;
        }
    }
    panic!("nothing was refused");
}

// Elsewhere, 127.0.0.1 is the only loopback address.
#[cfg_attr(not(target_os = "linux"), ignore)]
#[tokio::test]
async fn the_gateway_is_believed_only_while_the_ports_are_on_loopback() {
    let shell = Shell::new();
    for (bind, is_believed) in [
        (None, true),
        (Some("127.0.0.1"), true),
        (Some("0.0.0.0"), false),
        (Some("192.0.2.5"), false),
    ] {
        let node = node(&shell, bind).await;
        let through_both = has_a_quota_each(&node, NGINX, [1, 2], &format!(", {GATEWAY}")).await;
        assert_eq!(through_both, is_believed, "{bind:?}");
        assert_eq!(has_a_quota_each(&node, GATEWAY, [3, 4], "").await, is_believed, "{bind:?}");
        assert!(has_a_quota_each(&node, NGINX, [5, 6], "").await, "{bind:?}");
    }
}

#[test]
fn the_image_can_back_up_the_version_that_compose_runs() {
    let number_after = |text: &str, start: &str| -> u32 {
        Regex::new(&format!(r"{start}(\d+)")).unwrap().captures(text).unwrap()[1].parse().unwrap()
    };
    let server = number_after(COMPOSE, "image: postgres:");
    assert!(number_after(DOCKERFILE, "postgresql-client-") >= server);
}
