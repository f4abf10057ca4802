//! `edgewise watch`: a spectator for the terminal, using only the public socket.

use std::io::{ErrorKind, Write, stdout};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;
use futures_util::StreamExt;
use serde_json::Value;
use tokio_tungstenite::connect_async;
use uuid::Uuid;

const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Watch {
    /// The match's id.
    #[arg(value_name = "MATCH")]
    pub id: Uuid,

    /// The watch key of a private match, or of its event.
    #[arg(long, env = "EDGEWISE_WATCH_KEY", hide_env_values = true, value_name = "KEY")]
    pub key: Option<Uuid>,
    /// The server's address.
    #[arg(long, env = "EDGEWISE_URL", default_value = "http://127.0.0.1:8080")]
    pub url: String,
}

pub fn run(options: &Watch) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(watch(options))
}

async fn watch(options: &Watch) -> anyhow::Result<()> {
    let server = options
        .url
        .trim_end_matches('/')
        .strip_prefix("http")
        .filter(|rest| rest.starts_with("://") || rest.starts_with("s://"))
        .context("--url must start with http:// or https://")?;
    let key = options.key.map(|key| format!("&key={}", key.simple())).unwrap_or_default();
    let mut version: Option<u64> = None;
    loop {
        let since = version.map(|version| format!("&since={version}")).unwrap_or_default();
        let mut socket =
            match connect_async(format!("ws{server}/api/v1/ws?match={}{key}{since}", options.id))
                .await
            {
                Ok((socket, _)) => socket,
                Err(error) if version.is_none() => {
                    return Err(error).context(format!("cannot reach {}", options.url));
                }
                Err(_) => {
                    tokio::time::sleep(RECONNECT_PAUSE).await;
                    continue;
                }
            };
        while let Some(Ok(frame)) = socket.next().await {
            let Ok(message) = serde_json::from_slice::<Value>(&frame.clone().into_data()) else {
                continue;
            };
            match message["type"].as_str() {
                Some("error") if message["retry_after"].is_number() => break,
                Some("error") => bail!("{}", message["detail"].as_str().unwrap_or_default()),
                _ => match writeln!(stdout(), "{frame}") {
                    // The reader, such as `head`, has seen enough.
                    Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
                    written => written?,
                },
            }
            version =
                message["version"].as_u64().or(message["match"]["version"].as_u64()).or(version);
            if ends_match(&message) {
                return Ok(());
            }
        }
        eprintln!("edgewise: the connection was lost; reconnecting");
        tokio::time::sleep(RECONNECT_PAUSE).await;
    }
}

fn ends_match(message: &Value) -> bool {
    let patched = message["patch"]
        .as_array()
        .and_then(|patch| patch.iter().find(|change| change["path"] == "/status"));
    let status = patched.map_or(&message["match"]["status"], |change| &change["value"]);
    status == "finished" || status == "aborted"
}
