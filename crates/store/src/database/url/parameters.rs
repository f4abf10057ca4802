//! A URL's parameters, read by libpq's grammar and filled in from its variables. A general URL
//! parser reads `+`, `#`, `?` and a missing host in other ways.
//!
//! No error here quotes a value, since a password with a stray `/` or `@` ends up in another part.

use std::collections::HashMap;
use std::env::{self, VarError};
use std::str::FromStr;

use Takes::{Anything, Nothing, OneOf};
use anyhow::{Context, anyhow, bail, ensure};
use percent_encoding::percent_decode_str;

/// The values for which the server can do what libpq does.
enum Takes {
    Anything,
    OneOf(&'static [&'static str]),
    Nothing,
}

const MODES: &[&str] = &["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const PROTOCOLS: &[&str] = &["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];

/// Each parameter, with its variable. Those that take nothing are here for their variable's sake.
const KNOWN: &[(&str, Option<&str>, Takes)] = &[
    ("host", Some("PGHOST"), Anything),
    ("hostaddr", Some("PGHOSTADDR"), Anything),
    ("port", Some("PGPORT"), Anything),
    ("dbname", Some("PGDATABASE"), Anything),
    ("user", Some("PGUSER"), Anything),
    ("password", Some("PGPASSWORD"), Anything),
    ("options", Some("PGOPTIONS"), Anything),
    ("application_name", Some("PGAPPNAME"), Anything),
    ("fallback_application_name", None, Anything),
    ("connect_timeout", Some("PGCONNECT_TIMEOUT"), Anything),
    ("sslmode", Some("PGSSLMODE"), OneOf(MODES)),
    ("sslrootcert", Some("PGSSLROOTCERT"), Anything),
    ("sslcert", Some("PGSSLCERT"), Anything),
    ("sslkey", Some("PGSSLKEY"), Anything),
    ("sslsni", Some("PGSSLSNI"), OneOf(&["0", "1"])),
    ("ssl_min_protocol_version", Some("PGSSLMINPROTOCOLVERSION"), OneOf(PROTOCOLS)),
    ("ssl_max_protocol_version", Some("PGSSLMAXPROTOCOLVERSION"), OneOf(&["TLSv1.2", "TLSv1.3"])),
    ("sslcertmode", Some("PGSSLCERTMODE"), OneOf(&["disable", "allow"])),
    ("sslcompression", Some("PGSSLCOMPRESSION"), OneOf(&["0"])),
    ("sslnegotiation", Some("PGSSLNEGOTIATION"), OneOf(&["postgres"])),
    ("channel_binding", Some("PGCHANNELBINDING"), OneOf(&["disable", "prefer"])),
    ("gssencmode", Some("PGGSSENCMODE"), OneOf(&["disable", "prefer"])),
    ("client_encoding", None, OneOf(&["UTF8", "utf8", "UTF-8", "utf-8"])),
    // The server cannot start on a database that it cannot write to.
    (
        "target_session_attrs",
        Some("PGTARGETSESSIONATTRS"),
        OneOf(&["any", "read-write", "primary"]),
    ),
    ("requiressl", Some("PGREQUIRESSL"), Nothing),
    ("requirepeer", Some("PGREQUIREPEER"), Nothing),
    ("require_auth", Some("PGREQUIREAUTH"), Nothing),
    ("service", Some("PGSERVICE"), Nothing),
    ("sslcrl", Some("PGSSLCRL"), Nothing),
    ("sslcrldir", Some("PGSSLCRLDIR"), Nothing),
];

pub struct Parameters(HashMap<String, String>);

impl Parameters {
    pub fn read(url: &str) -> anyhow::Result<Self> {
        let mut values = split(url)?;
        if let Some(key) = values.keys().find(|key| KNOWN.iter().all(|known| known.0 != *key)) {
            bail!("the parameter `{key}` is not supported");
        }
        for (key, variable, takes) in KNOWN {
            let mut source = *key;
            if let Some(variable) = variable.filter(|_| !values.contains_key(*key)) {
                source = variable;
                match env::var(variable) {
                    Ok(value) => values.insert(key.to_string(), value),
                    Err(VarError::NotPresent) => continue,
                    Err(VarError::NotUnicode(_)) => bail!("{variable} is not UTF-8"),
                };
            }
            match (takes, values.get(*key).map(String::as_str)) {
                (OneOf(choices), Some(value)) if !choices.contains(&value) => {
                    bail!("{source} is supported only as {}", choices.join(", "))
                }
                (Nothing, Some(value)) if !value.is_empty() => bail!("{source} is not supported"),
                _ => {}
            }
        }
        let parameters = Self(values);
        let has = |key, character| parameters.get(key).is_some_and(|it| it.contains(character));
        ensure!(
            !["host", "hostaddr", "port"].iter().any(|key| has(key, ',')),
            "several hosts are not supported; give one name that leads to the primary"
        );
        Ok(parameters)
    }

    /// An empty value asks for the default.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn parsed<T: FromStr>(&self, key: &str, expected: &str) -> anyhow::Result<Option<T>> {
        let parsed = self.get(key).map(str::parse).transpose();
        parsed.map_err(|_| anyhow!("{key} must be {expected}"))
    }
}

/// `postgres://[user[:password]@][host][:port][/dbname][?key=value&…]`
fn split(url: &str) -> anyhow::Result<HashMap<String, String>> {
    let rest = url.strip_prefix("postgres://").or(url.strip_prefix("postgresql://"));
    let rest = rest.context("it must start with postgres://")?;
    let (account, rest) =
        rest.split_once('@').filter(|it| !it.0.contains('/')).unwrap_or(("", rest));
    let (user, password) = cut(account, ':');
    let (rest, query) = cut(rest, '?');
    let (server, dbname) = cut(rest, '/');
    ensure!(!rest.contains('@'), "write `@` as %40 and `/` as %2F in a name or a password");
    let (host, port) = match server.strip_prefix('[').and_then(|ipv6| ipv6.split_once(']')) {
        Some((host, port)) => (host, port.strip_prefix(':').unwrap_or(port)),
        None => cut(server, ':'),
    };

    let mut values = HashMap::new();
    let parts = [
        ("user", user),
        ("password", password),
        ("host", host),
        ("port", port),
        ("dbname", dbname),
    ];
    for (key, value) in parts.into_iter().filter(|(_, value)| !value.is_empty()) {
        values.insert(key.into(), decode(value)?);
    }
    for pair in query.split_terminator('&') {
        let pair = pair.split_once('=').filter(|(_, value)| !value.contains('='));
        match pair.context("each parameter needs one `=`; write any other as %3D")? {
            ("ssl", "true") => values.insert("sslmode".into(), "require".into()),
            (key, value) => values.insert(decode(key)?, decode(value)?),
        };
    }
    Ok(values)
}

fn cut(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

fn decode(text: &str) -> anyhow::Result<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    ensure!(text.split('%').skip(1).all(is_escape), "write `%` as %25");
    let decoded = percent_decode_str(text).decode_utf8().ok().filter(|it| !it.contains('\0'));
    Ok(decoded.context("its escapes must spell UTF-8 text with no %00")?.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_split_as_libpq_splits_it() {
        for (url, expected) in [
            ("postgresql://", ""),
            (
                "postgres://ana:a#b?c:d@[::1]:7/x+y",
                "dbname=x+y host=::1 password=a#b?c:d port=7 user=ana",
            ),
            ("postgres://ana@/games?host=/run/a+b", "dbname=games host=/run/a+b user=ana"),
            ("postgres://%2Frun:7?port=8&ssl=true&", "host=/run port=8 sslmode=require"),
            ("postgres://db/?user=ana@school", "host=db user=ana@school"),
        ] {
            let values = split(url).unwrap();
            let mut pairs: Vec<_> = values.iter().map(|(key, it)| format!("{key}={it}")).collect();
            pairs.sort();
            assert_eq!(pairs.join(" "), expected);
        }
    }
}
