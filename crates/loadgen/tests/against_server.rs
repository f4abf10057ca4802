//! Runs the load generator against a real server, and checks its counts against the server's own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const LOADGEN: &str = env!("CARGO_BIN_EXE_loadgen");

const METRICS_TOKEN: &str = "scraper";

struct Server {
    url: String,
    process: Child,
    _data: TempDir,
}

impl Server {
    fn start(flag: &str) -> Self {
        let binary = Path::new(LOADGEN).with_file_name("edgewise");
        assert!(binary.exists(), "this test needs the server too: run `cargo test --workspace`");
        let data = TempDir::new().unwrap();
        let mut process = Command::new(binary)
            .args(["serve", "--listen=127.0.0.1:0", "--log=error", flag, "--data-dir"])
            .arg(data.path())
            .env_remove("DATABASE_URL")
            .env("EDGEWISE_METRICS_TOKEN", METRICS_TOKEN)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let url = line.expect("the server did not start").unwrap().replace("listening on ", "");
        Self { url, process, _data: data }
    }

    /// Whether the run succeeded, and its report.
    fn load(&self, arguments: &str) -> (bool, Value) {
        let output = Command::new(LOADGEN)
            .args(["--json", "--url", &self.url])
            .args(arguments.split(' '))
            .output()
            .unwrap();
        let report = serde_json::from_slice(&output.stdout);
        (output.status.success(), report.unwrap_or_else(|_| panic!("no report: {output:?}")))
    }

    async fn get(&self, path: &str) -> String {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut request = client.get(format!("{}{path}", self.url));
        if path == "/metrics" {
            request = request.bearer_auth(METRICS_TOKEN);
        }
        request.send().await.unwrap().text().await.unwrap()
    }

    async fn moves_committed(&self) -> u64 {
        let metrics = self.get("/metrics").await;
        let count = metrics.lines().find_map(|line| line.strip_prefix("edgewise_moves_total "));
        count.unwrap().parse().unwrap()
    }

    async fn matches(&self, status: &str) -> usize {
        let page = self.get(&format!("/api/v1/matches?status={status}&limit=1000")).await;
        serde_json::from_str::<Value>(&page).unwrap()["items"].as_array().unwrap().len()
    }
}

impl Drop for Server {
    /// SIGTERM, so that PostgreSQL has stopped before its directory is removed.
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", "kill $0", &self.process.id().to_string()]).status();
        let _ = self.process.wait();
    }
}

#[tokio::test]
async fn every_report_agrees_with_the_server() {
    let server = Server::start("--no-rate-limits");

    let (succeeded, sockets) = server.load("sockets --count 25 --matches 6 --moves 3 --idle 0");
    assert!(succeeded, "{sockets}");
    assert_eq!((&sockets["sockets_open"], &sockets["deliveries"]), (&json!(25), &json!(75)));
    assert!(sockets["latency_ms"]["p50"].as_f64().unwrap() > 0.0);
    assert_eq!((server.moves_committed().await, server.matches("finished").await), (18, 6));

    let (succeeded, reads) = server.load("reads --requests 3 --limit 4");
    assert!(succeeded, "{reads}");
    assert_eq!(reads["results_stored"], 6);
    for (name, items) in [("cold match", 1), ("list", 4), ("status=open", 0), ("results, head", 4)]
    {
        let read = reads["reads"].as_array().unwrap().iter().find(|read| read["name"] == name);
        let read = read.unwrap();
        assert_eq!((&read["requests"], &read["items"]), (&json!(3), &json!(f64::from(items))));
    }

    let (succeeded, moves) =
        server.load("moves --matches 7 --max-sockets 4 --warm-up 0 --seconds 1");
    assert!(succeeded, "{moves}");
    assert_eq!(moves["sockets"], 4);
    assert_eq!(moves["moves_in_all"], server.moves_committed().await - 18);
    // Those in flight when the time is up are not measured.
    assert!(moves["moves"].as_u64() <= moves["moves_in_all"].as_u64(), "{moves}");
    assert_eq!((server.matches("open").await, server.matches("playing").await), (0, 0));
}

#[test]
fn sockets_that_are_refused_fail_the_run() {
    let server = Server::start("--max-sockets=5");
    let (succeeded, report) = server.load("sockets --count 8 --matches 1 --moves 2 --idle 0");
    assert!(!succeeded);
    assert_eq!(report["deliveries_due"], 16);
    assert!(report["sockets_open"].as_u64().unwrap() <= 5, "{report}");
    assert_eq!(report["deliveries"], report["sockets_open"].as_u64().unwrap() * 2);
    assert!(report["errors"].to_string().contains("a socket did not open"), "{report}");
}

const QUICKLY: &str = "neighbours --shrink 100 --matches 8 --seconds 0.4";

#[test]
fn every_neighbour_gets_its_answers_and_nobody_gets_an_error() {
    let (succeeded, report) = Server::start("--rate-factor=1").load(QUICKLY);
    assert!(succeeded, "{report}");
    let rows = report["rows"].as_array().unwrap();
    assert_eq!(rows.len(), 18);
    let total = |pointer| rows.iter().filter_map(|row| row.pointer(pointer)?.as_u64()).sum::<u64>();
    for pointer in
        ["/quiet/moves", "/disturbed/moves", "/disturbed/pages", "/answers/200", "/answers/pong"]
    {
        assert!(total(pointer) > 0, "no {pointer} in {report}");
    }
    assert!(report["costs"]["pages"][1].as_f64().unwrap() > 0.0, "{report}");
}

#[test]
fn a_server_that_it_starts_itself_has_its_memory_measured() {
    let output = Command::new(LOADGEN)
        .args(QUICKLY.split(' '))
        .args(["--json", "--cases", "cold-event", "--server"])
        .arg(Path::new(LOADGEN).with_file_name("edgewise"))
        .env_remove("DATABASE_URL")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["rows"][0]["memory_mib"].as_u64().is_some(), cfg!(target_os = "linux"));
}
