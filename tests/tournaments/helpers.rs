//! A tournament under test, and readers of its files.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::OnceCell;

pub use crate::common::{UNKNOWN_ID, assert_includes, assert_mentions, column, list, text};
use crate::support::{Answer, Client, Database, Node, Player};

pub const MINUTE: i64 = 60_000;

/// A node on the database that all tests share, unless they move its time or stop its nodes.
pub async fn node() -> Node {
    static SHARED: OnceCell<Database> = OnceCell::const_new();
    Node::start(SHARED.get_or_init(Database::create).await).await
}

pub fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// Unlisted, so that a test can read its games without a token.
pub fn board(settings: Value) -> Value {
    let usual = json!({"name": "Open", "game": "slimetrail", "rounds": 3, "play": "board", "visibility": "unlisted"});
    with(usual, settings)
}

pub fn online(settings: Value) -> Value {
    with(board(json!({"play": "online"})), settings)
}

pub fn ids(value: &Value) -> Vec<String> {
    list(value).iter().map(|id| text(id).to_owned()).collect()
}

pub fn tables(round: &Value) -> &[Value] {
    list(&round["tables"])
}

/// The table's latest match.
pub fn game(table: &Value) -> &str {
    text(list(&table["matches"]).last().unwrap())
}

#[derive(Clone)]
pub struct Event {
    pub id: String,
    pub organiser: Player,
    /// In order of entry.
    pub entrants: Vec<String>,
}

impl Event {
    /// With entrants named `P0`, `P1` and so on.
    pub async fn create(node: &Client, request: Value, entrants: usize) -> Self {
        let organiser = node.player("Organiser").await;
        let id = text(&organiser.post("/tournaments", request).await.created()["id"]).into();
        let mut event = Self { id, organiser, entrants: Vec::new() };
        if entrants > 0 {
            event.enter((0..entrants).map(|it| json!({"name": format!("P{it}")})).collect()).await;
        }
        event
    }

    pub async fn enter(&mut self, roster: Value) -> Value {
        let entered = self.post("/entrants", roster).await.created();
        self.entrants.extend(ids(&column(list(&entered["items"]), "id")));
        entered
    }

    /// One of its groups, or its final.
    pub fn stage(&self, id: &Value) -> Self {
        Self { id: text(id).into(), ..self.clone() }
    }

    pub fn by(&self, player: &Player) -> Self {
        Self { organiser: player.clone(), ..self.clone() }
    }

    pub fn on(&self, node: &Client) -> Self {
        self.by(&self.organiser.on(node))
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/tournaments/{}{rest}", self.id)
    }

    pub async fn get(&self, rest: &str) -> Answer {
        self.organiser.get(&self.path(rest)).await
    }

    pub fn stranger(&self) -> Client {
        self.organiser.anonymous()
    }

    pub async fn items(&self, rest: &str) -> Vec<Value> {
        list(&self.get(rest).await.ok()["items"]).to_vec()
    }

    pub async fn send(&self, method: Method, rest: &str, body: Value) -> Answer {
        Answer::to(self.organiser.request(method, &self.path(rest)).json(&body)).await
    }

    pub async fn post(&self, rest: &str, body: Value) -> Answer {
        self.send(Method::POST, rest, body).await
    }

    pub async fn delete(&self, rest: &str) -> Answer {
        Answer::to(self.organiser.request(Method::DELETE, &self.path(rest))).await
    }

    pub async fn post_with_key(&self, rest: &str, key: &str, body: Value) -> Answer {
        self.organiser.post_with_key(&self.path(rest), key, body).await
    }

    pub async fn adjust(&self, options: Value) -> Answer {
        self.send(Method::PATCH, "", options).await
    }

    /// `withdraw` or `return`.
    pub async fn tell(&self, entrant: usize, command: &str) -> Answer {
        self.post(&format!("/entrants/{}/{command}", self.entrants[entrant]), json!({})).await
    }

    pub async fn pair(&self) -> Value {
        self.post("/rounds", json!({})).await.created()
    }

    pub async fn round(&self, number: usize) -> Value {
        self.get(&format!("/rounds/{number}")).await.ok()
    }

    pub async fn set(&self, round: usize, table: usize, result: Value) -> Answer {
        self.send(Method::PUT, &format!("/rounds/{round}/tables/{table}/result"), result).await
    }

    pub async fn swap(&self, round: usize, entrants: [&Value; 2]) -> Answer {
        self.post(&format!("/rounds/{round}/swap"), json!({"entrants": entrants})).await
    }

    pub async fn finish(&self) -> Answer {
        self.post("/finish", json!({})).await
    }

    /// The seat of whoever entered first, who wins in these tests.
    pub fn favourite(&self, table: &Value) -> usize {
        let seated = ids(&table["entrants"]);
        let first = self.entrants.iter().find(|entrant| seated.contains(entrant)).unwrap();
        seated.iter().position(|entrant| entrant == first).unwrap()
    }

    /// Enters a win for each favourite.
    pub async fn settle(&self, round: &Value) {
        let (stage, number) = (self.stage(&round["tournament"]), round["number"].as_u64().unwrap());
        for table in tables(round).iter().filter(|table| table["result"].is_null()) {
            let at = table["number"].as_u64().unwrap() as usize;
            stage.set(number as usize, at, json!({"winners": [self.favourite(table)]})).await.ok();
        }
    }

    /// In order of entry.
    pub async fn points(&self) -> Vec<f64> {
        let standings = self.items("/standings").await;
        let row = |id: &String| standings.iter().find(|row| row["entrant"] == **id);
        self.entrants.iter().filter_map(|id| row(id)?["points"].as_f64()).collect()
    }

    pub async fn results(&self) -> Vec<Value> {
        self.organiser.all(&format!("/results?tournament={}", self.id)).await
    }

    /// Has four new players enter by themselves, so that none is a pupil.
    pub async fn sign_up_four(&self) -> Field {
        let mut field = HashMap::new();
        for name in ["Ana", "Rui", "Eva", "Ivo"] {
            let player = self.stranger().player(name).await;
            player.post(&self.path("/join"), json!({})).await.ok();
            field.insert(player.id.clone(), player);
        }
        Field(field)
    }

    /// Signs every entrant in through their link.
    pub async fn sign_in(&self) -> Field {
        let mut field = HashMap::new();
        for link in list(&self.post("/links", json!({})).await.created()["items"]) {
            let body = json!({"code": link["code"]});
            let player = self.stranger().post("/sign-in", body).await.created();
            field.insert(text(&player["id"]).into(), self.stranger().as_player(&player));
        }
        Field(field)
    }

    pub async fn download(&self, rest: &str) -> Vec<u8> {
        let answer = self.organiser.request(Method::GET, &self.path(rest)).send().await.unwrap();
        assert_eq!(answer.status(), 200, "{rest}");
        answer.bytes().await.unwrap().into()
    }
}

/// Signed-in entrants, by id.
pub struct Field(pub HashMap<String, Player>);

impl Field {
    pub fn at(&self, table: &Value, seat: usize) -> &Player {
        &self.0[text(&table["entrants"][seat])]
    }

    /// Everyone else resigns.
    pub async fn win(&self, table: &Value, winner: usize) {
        for seat in (0..list(&table["entrants"]).len()).filter(|&seat| seat != winner) {
            self.at(table, seat).act(game(table), "resign").await.ok();
        }
    }

    pub async fn draw(&self, table: &Value) {
        for seat in 0..2 {
            self.at(table, seat).act(game(table), "offer-draw").await.ok();
        }
    }
}

/// Each sheet's name and rows, with text as strings and numbers as floats. It must hold no formula.
pub fn workbook(file: Vec<u8>) -> Vec<(String, Vec<Value>)> {
    let mut book = Xlsx::new(Cursor::new(file)).unwrap();
    let cell = |cell: &Data| match cell {
        Data::String(text) => json!(text),
        Data::Float(number) => json!(number),
        Data::Empty => Value::Null,
        other => panic!("an unexpected cell: {other:?}"),
    };
    let names = book.sheet_names();
    let sheet = |name: String| {
        assert_eq!(book.worksheet_formula(&name).unwrap().used_cells().count(), 0);
        let range = book.worksheet_range(&name).unwrap();
        (name, range.rows().map(|row| row.iter().map(cell).collect()).collect())
    };
    names.into_iter().map(sheet).collect()
}
