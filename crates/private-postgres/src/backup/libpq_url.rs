//! Makes a database's URL fit for a command line, which every user of the machine can read.
//!
//! It is cut by libpq's grammar, since a general URL parser reads `#`, `?` and `+` in other ways.
//! No error quotes it.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::Error;

pub(super) struct LibpqUrl {
    pub without_password: String,
    pub password: Option<String>,
}

impl LibpqUrl {
    pub fn read(url: &str) -> Result<Self, Error> {
        let rest = url.strip_prefix("postgres://").or(url.strip_prefix("postgresql://"));
        let rest = rest.ok_or(Error::BadUrl("it must start with postgres://"))?;
        let (account, rest) = rest
            .split_once('@')
            .filter(|(account, _)| !account.contains('/'))
            .unwrap_or(("", rest));
        let (user, mut password) = cut(account, ':');
        let (place, query) = cut(rest, '?');
        if place.contains('@') {
            return Err(Error::BadUrl("write `@` as %40 and `/` as %2F in a name or a password"));
        }

        let mut parameters = Vec::new();
        let mut roots = std::env::var("PGSSLROOTCERT").unwrap_or_default();
        for pair in query.split_terminator('&') {
            let (key, value) =
                pair.split_once('=').ok_or(Error::BadUrl("each parameter needs one `=`"))?;
            match decode(key)?.as_str() {
                "password" => {
                    password = value;
                    continue;
                }
                "sslpassword" => return Err(Error::BadUrl("sslpassword is not supported")),
                "sslrootcert" => roots = decode(value)?,
                _ => {}
            }
            parameters.push(pair.to_owned());
        }
        if roots == "system" {
            parameters.extend(system_roots());
        }

        let at = if user.is_empty() { "" } else { "@" };
        let mark = if parameters.is_empty() { "" } else { "?" };
        Ok(Self {
            without_password: format!("postgres://{user}{at}{place}{mark}{}", parameters.join("&")),
            password: Some(decode(password)?).filter(|password| !password.is_empty()),
        })
    }
}

/// What `sslrootcert=system` stands for. Before version 16, libpq takes it for a file that is
/// missing, and connects with no check at all. The last value of a parameter wins.
fn system_roots() -> impl Iterator<Item = String> {
    let file = openssl_probe::probe().cert_file.map(|file| {
        format!("sslrootcert={}", utf8_percent_encode(&file.to_string_lossy(), NON_ALPHANUMERIC))
    });
    file.into_iter().chain(["sslmode=verify-full".to_owned()])
}

fn cut(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

fn decode(text: &str) -> Result<String, Error> {
    let decoded = percent_decode_str(text).decode_utf8();
    decoded.map(Into::into).map_err(|_| Error::BadUrl("its escapes must spell UTF-8 text"))
}

#[cfg(test)]
mod tests {
    use super::LibpqUrl;

    #[test]
    fn the_password_is_taken_out_wherever_it_stands() {
        for (url, rest, password) in [
            ("postgresql://", "postgres://", None),
            ("postgres://u@/db?host=/run/a+b", "postgres://u@/db?host=/run/a+b", None),
            ("postgres://u:a#b?c:%40@[::1]:7/db", "postgres://u@[::1]:7/db", Some("a#b?c:@")),
            ("postgres://:x@h?port=7", "postgres://h?port=7", Some("x")),
            ("postgres://u:x@h/?p%61ssword=a+b&port=7", "postgres://u@h/?port=7", Some("a+b")),
        ] {
            let read = LibpqUrl::read(url).unwrap();
            assert_eq!(
                (read.without_password.as_str(), read.password.as_deref()),
                (rest, password)
            );
        }
    }

    #[test]
    fn a_url_that_could_show_a_password_is_refused() {
        for url in [
            "host=h password=secret",
            "postgres://u:a@secret@h",
            "postgres://u:a/secret@h",
            "postgres://u:a/b?secret@h",
            "postgres://h?sslpassword=secret",
        ] {
            let error = LibpqUrl::read(url).err().expect(url);
            assert!(!error.to_string().contains("secret"), "{error}");
        }
    }
}
