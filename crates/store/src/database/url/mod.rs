//! What a database URL means: what it means to libpq, or else it is refused.

mod certificate;
mod parameters;
mod relay;
mod tls;
mod verifier;

use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use parameters::Parameters;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use relay::Relay;
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use tls::{Mode, Tls};

const USUAL_PORT: u16 = 5432;

/// `get_host` and `get_port` of the answer name the server. If the URL allows TLS, this starts a
/// [`Relay`] that lasts as long as the process, so call it once for each URL.
pub fn connect_options(url: &str) -> anyhow::Result<PgConnectOptions> {
    let parameters = Parameters::read(url)?;
    let address: Option<IpAddr> = parameters.parsed("hostaddr", "an IP address")?;
    let port = parameters.parsed("port", "a number up to 65535")?.unwrap_or(USUAL_PORT);
    let patience = parameters.parsed("connect_timeout", "a number of seconds")?;
    let host = parameters.get("host").or(parameters.get("hostaddr"));
    let host = host.unwrap_or_else(|| usual_socket_directory());

    // libpq uses no TLS over a Unix socket, whatever the mode.
    if host.starts_with('/') {
        ensure!(address.is_none(), "hostaddr cannot go with a socket's directory as the host");
        return Ok(session(&parameters, "localhost", port)?.host(host));
    }
    let (options, tls) = (session(&parameters, host, port)?, Tls::new(&parameters, host)?);
    let patience = patience.filter(|&seconds| seconds > 0).map(Duration::from_secs);
    let host = address.map_or(host.into(), |address| address.to_string());
    let is_plain = match tls.mode {
        Mode::Disable => true,
        Mode::Prefer => relay::is_local_without_tls(&host, port),
        _ => false,
    };
    if is_plain && patience.is_none() {
        return Ok(options);
    }
    let directory = Relay { host, port, patience, tls }.start().context("cannot set TLS up")?;
    Ok(options.socket(directory))
}

/// Linux distributions build libpq with the first, and PostgreSQL's own default is the second.
fn usual_socket_directory() -> &'static str {
    Some("/var/run/postgresql").filter(|path| Path::new(path).is_dir()).unwrap_or("/tmp")
}

/// Everything but TLS. The driver gets it as a URL, since only then does it read `~/.pgpass`.
fn session(parameters: &Parameters, host: &str, port: u16) -> anyhow::Result<PgConnectOptions> {
    // The driver reads PGOPTIONS by itself, and would add the URL's options to it.
    let inherited = std::env::var("PGOPTIONS").ok().filter(|options| !options.is_empty());
    ensure!(
        inherited.is_none() || inherited.as_deref() == parameters.get("options"),
        "options is set in the URL and in PGOPTIONS; keep one of them"
    );
    let either = |first, second| parameters.get(first).or(parameters.get(second));
    let mut url = format!("postgres://?port={port}");
    for (key, value) in [
        ("host", Some(host)),
        ("hostaddr", parameters.get("hostaddr")),
        ("user", parameters.get("user")),
        ("password", parameters.get("password")),
        ("dbname", either("dbname", "user")),
        ("options", parameters.get("options").filter(|_| inherited.is_none())),
    ] {
        if let Some(value) = value {
            url += &format!("&{key}={}", utf8_percent_encode(value, NON_ALPHANUMERIC));
        }
    }
    let name = either("application_name", "fallback_application_name").unwrap_or("edgewise");
    let options = url.parse::<PgConnectOptions>()?.ssl_mode(PgSslMode::Disable);
    // PgBouncer refuses connections that set `extra_float_digits`.
    Ok(options.application_name(name).extra_float_digits(None).disable_statement_logging())
}
