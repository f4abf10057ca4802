//! A stranger who knows every id tries every route and socket message in `openapi.yaml`, and must
//! learn no pupil's name.

use reqwest::Method;

use super::*;
use crate::common::OPENAPI;

/// What a class leaves behind after an afternoon's play.
struct Traces {
    events: Vec<String>,
    matches: Vec<String>,
    /// Of one of the event's games, which nothing must lead to.
    rematch: String,
    pupil: String,
}

async fn play_all_afternoon(class: &Class) -> Traces {
    let (event, [marisa, duarte, ..]) = (&class.event, &class.pupils[..]) else { unreachable!() };
    let groups = event.post("/groups", json!({"size": 4})).await.created();
    let group = event.stage(&groups["items"][0]["id"]);
    let rated = marisa.create(slimetrail(json!({"invite": [duarte.id], "rated": true}))).await;
    duarte.act(&rated, "join").await.ok();
    for (player, cell) in [marisa, duarte].iter().cycle().zip(["d4", "c3", "b2", "a1"]) {
        player.go(&rated, cell).await.ok();
    }
    let against_bot = marisa.create(slimetrail(json!({"bots": ["beginner"]}))).await;
    let mut matches = vec![rated, against_bot, marisa.create(slimetrail(json!({}))).await];
    let round = group.pair().await;
    matches.extend(tables(&round).iter().map(|table| game(table).to_owned()));
    let first = &tables(&round)[0];
    class.pupil(&first["entrants"][0]).act(game(first), "resign").await.ok();
    let [one, other] = [0, 1].map(|seat| class.pupil(&first["entrants"][seat]));
    one.act(game(first), "rematch").await.created();
    let rematch = text(&other.act(game(first), "rematch").await.ok()["id"]).into();
    group.set(1, 1, json!({"winners": [0]})).await.ok();
    class.key("watch").await;
    Traces { events: vec![event.id.clone(), group.id], matches, rematch, pupil: marisa.id.clone() }
}

/// A body that the route would take from someone who had the right.
fn body(path: &str, method: &str, pupil: &str) -> Value {
    match (path.rsplit('/').next().unwrap(), method) {
        (_, "delete") => json!({}),
        ("matches" | "create", _) => slimetrail(json!({"invite": [pupil]})),
        ("tournaments", _) => board(json!({"co_organisers": [pupil]})),
        ("records", _) => slimetrail(
            json!({"players": [{"id": pupil, "name": "X"}, {"name": "Y"}], "actions": []}),
        ),
        ("seeks" | "seek" | "analysis", _) => slimetrail(json!({})),
        ("move", _) if path.contains("entrants") => json!({"group": pupil}),
        ("moves" | "move", _) => json!({"move": {"to": "d4"}}),
        ("bots" | "add_bot", _) => json!({"level": "easy"}),
        ("entrants" | "roster", _) => json!([{"name": "X"}]),
        ("remove-entrants" | "links", _) => json!({"entrants": [pupil]}),
        ("invitations", _) => json!({"players": [pupil]}),
        ("swap", _) => json!({"entrants": [pupil, pupil]}),
        ("seat", _) => json!({"entrant": pupil}),
        ("championships", _) => json!({"name": "X", "co_organisers": [pupil]}),
        ("{round}", _) => json!({"kind": "half"}),
        ("result", _) => json!({"winners": [0]}),
        ("groups", _) => json!({"size": 2}),
        ("final", _) => json!({"promote": 1}),
        _ => json!({}),
    }
}

/// The queries that are tried, for an operation with these parameters.
fn queries(operation: &Value, traces: &Traces) -> Vec<String> {
    let mut queries = vec![String::new()];
    for parameter in operation["parameters"].as_array().into_iter().flatten() {
        let name = text(&parameter["name"]);
        let values = match name {
            _ if parameter["in"] != "query" => continue,
            "player" => vec![traces.pupil.as_str()],
            "tournament" => traces.events.iter().map(String::as_str).collect(),
            "format" => vec!["csv", "xlsx", "trf"],
            "status" => vec!["open", "playing", "finished"],
            "version" => vec!["1"],
            "key" => vec!["00000000000000000000000000000000"],
            _ => continue,
        };
        queries.extend(values.iter().map(|value| format!("?{name}={value}")));
    }
    queries
}

/// Each request made, with its status and the text of its answer. `own` is an event that the stranger runs.
async fn walk_routes(stranger: &Client, traces: &Traces, own: &str) -> Vec<(String, u16, String)> {
    let document: Value = yaml_serde::from_str(OPENAPI).unwrap();
    let mut operations = Vec::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        operations.extend(item.as_object().unwrap().iter().map(|(method, it)| (path, method, it)));
    }
    // Changes come first, so that what they plant shows in the reads. Signing out would end the walk.
    operations.sort_by_key(|(path, method, _)| {
        (path.ends_with("/sign-out"), *method == "delete", *method == "get")
    });
    let mut answers = Vec::new();
    for (path, method, operation) in operations {
        let ids = match path.split('/').nth(3) {
            _ if !path.contains("{id}") => vec![String::new()],
            Some("matches") => traces.matches.clone(),
            Some("tournaments") => [&traces.events[..], &[own.into()]].concat(),
            _ => vec![traces.pupil.clone()],
        };
        for (id, query) in
            ids.iter().flat_map(|id| queries(operation, traces).into_iter().map(move |it| (id, it)))
        {
            let filled = [
                ("{id}", id.as_str()),
                ("{entrant}", &traces.pupil),
                ("{player}", &traces.pupil),
                ("{game}", "slimetrail"),
                ("{round}", "1"),
                ("{table}", "1"),
            ];
            let url =
                filled.iter().fold(path.clone(), |url, (name, value)| url.replace(name, value))
                    + &query;
            assert!(!url.contains('{'), "the walk cannot fill in {url}");
            let mut request = stranger.request(
                Method::from_bytes(method.to_uppercase().as_bytes()).unwrap(),
                &format!("/{url}"),
            );
            if method != "get" {
                request = request.json(&body(path, method, &traces.pupil));
            }
            let answer = request.send().await.unwrap();
            let (status, bytes) = (answer.status().as_u16(), answer.bytes().await.unwrap());
            let text = match bytes.starts_with(b"PK") {
                true => format!("{:?}", workbook(bytes.into())),
                false => String::from_utf8(bytes.into()).unwrap(),
            };
            answers.push((format!("{method} {url}"), status, text));
        }
    }
    answers
}

/// The objects of a union, through any unions inside it.
fn variants<'a>(document: &'a Value, schema: &'a Value) -> Vec<&'a Value> {
    let Some(choices) = schema["oneOf"].as_array() else { return vec![schema] };
    let named = choices.iter().map(|it| document.pointer(&text(&it["$ref"])[1..]).unwrap());
    named.flat_map(|it| variants(document, it)).collect()
}

async fn walk_socket(stranger: &Client, traces: &Traces) -> Vec<Value> {
    let document: Value = yaml_serde::from_str(OPENAPI).unwrap();
    let (mut socket, mut heard) = (stranger.socket("").await, Vec::new());
    for schema in variants(&document, &document["components"]["schemas"]["ClientMessage"]) {
        let kind = text(&schema["properties"]["type"]["const"]);
        let takes = |key| schema["properties"].get(key).is_some();
        let targets: Vec<_> = match () {
            _ if takes("since") => traces
                .matches
                .iter()
                .flat_map(|id| [json!({"match": id}), json!({"match": id, "since": 0})])
                .collect(),
            _ if takes("match") => traces.matches.iter().map(|id| json!({"match": id})).collect(),
            _ if takes("tournament") => {
                traces.events.iter().map(|id| json!({"tournament": id})).collect()
            }
            _ if takes("feed") => vec![json!({"feed": "lobbies"}), json!({"feed": "me"})],
            _ => vec![json!({})],
        };
        for target in targets {
            let is_answered_later =
                kind == "subscribe" && (target["feed"] == "lobbies" || takes("tournament"));
            socket
                .send(with(with(target, json!({"type": kind})), body(kind, "", &traces.pupil)))
                .await;
            if is_answered_later {
                heard.extend(until_answered(&mut socket).await);
            }
            heard.extend(socket.drain().await);
        }
    }
    heard
}

async fn until_answered(socket: &mut Socket) -> Vec<Value> {
    let mut heard = Vec::new();
    loop {
        heard.push(socket.next().await);
        if ["lobbies", "tournament", "error"].contains(&text(&heard[heard.len() - 1]["type"])) {
            return heard;
        }
    }
}

/// Everything that a stranger gets, with a token and without, beside what they asked.
async fn walk(node: &Node, traces: &Traces) -> Vec<(String, u16, String)> {
    let own = Event::create(node, online(json!({})), 0).await;
    let mut answers = Vec::new();
    for stranger in [&**node, &own.organiser] {
        let heard = walk_socket(stranger, traces).await.into_iter();
        answers.extend(heard.map(|message| ("the socket".into(), 0, message.to_string())));
        answers.extend(walk_routes(stranger, traces, &own.id).await);
    }
    answers
}

#[tokio::test]
async fn a_stranger_learns_nothing_of_a_private_class() {
    let node = Node::start(&Database::create().await).await;
    let traces = play_all_afternoon(&Class::create(&node, json!({"rated": true})).await).await;
    let answers = walk(&node, &traces).await;
    assert!(answers.len() > 500, "{}", answers.len());
    for (asked, status, answer) in answers {
        for secret in NAMES.iter().flat_map(|name| name.split(' ')).chain([SCHOOL, "Year 7"]) {
            assert!(!answer.contains(secret), "{asked} gave {secret}: {answer}");
        }
        if traces.events.iter().chain(&traces.matches).any(|id| asked.contains(id)) {
            assert!([401, 404].contains(&status), "{asked} shows that it exists: {answer}");
        }
    }
}

#[tokio::test]
async fn a_stranger_learns_only_short_names_of_a_public_class_and_only_in_its_event() {
    let node = Node::start(&Database::create().await).await;
    let settings = json!({"rated": true, "visibility": "public", "sign_up": false});
    let traces = play_all_afternoon(&Class::create(&node, settings).await).await;
    let mut with_short_names = 0;
    for (asked, _, answer) in walk(&node, &traces).await {
        for surname in NAMES.map(|name| name.rsplit(' ').next().unwrap()) {
            assert!(!answer.contains(surname), "{asked} gave {surname}: {answer}");
        }
        assert!(!answer.contains(&traces.rematch), "{asked} gave the rematch: {answer}");
        if SHORT_NAMES.iter().any(|name| answer.contains(name)) {
            let mut in_event = traces.events.iter().chain(&traces.matches[3..]);
            assert!(
                in_event
                    .any(|id| asked.contains(id) || asked == "the socket" && answer.contains(id)),
                "{asked}: {answer}"
            );
            with_short_names += 1;
        }
    }
    assert!(with_short_names > 50, "{with_short_names}");
}
