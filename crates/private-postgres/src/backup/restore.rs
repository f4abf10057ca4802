//! Loading a backup.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::thread;

use super::client::{Client, succeeded};
use crate::Error;
use crate::error::IoContext;

impl Client {
    /// Whether the database's own schema, usually `public`, has any table.
    pub fn has_tables(&self) -> Result<bool, Error> {
        let sql = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema)";
        Ok(self.ask(sql)? == "t")
    }

    /// Loads all of a backup or none of it. Everything will belong to the URL's user.
    pub fn restore(&self, backup: impl Into<Stdio>) -> Result<(), Error> {
        let program = self.newest("pg_restore");
        // The script has its own COMMIT at the end, so one that is cut short stores nothing.
        let mut pg_restore = Command::new(&program)
            .args(["--format=custom", "--single-transaction", "--file=-"])
            .args(["--no-owner", "--no-privileges"])
            .stdin(backup)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .context("run", &program)?;
        let mut psql = self.psql();
        psql.arg("--file=-").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut psql = psql.spawn().context("run", "psql".as_ref())?;
        let script = pg_restore.stdout.take().expect("it is piped");
        let session = psql.stdin.take().expect("it is piped");

        let (passed, loaded, read) = thread::scope(|scope| {
            let loaded = scope.spawn(|| psql.wait_with_output());
            let read = scope.spawn(|| pg_restore.wait_with_output());
            (pass_on(script, session), loaded.join(), read.join())
        });
        let loaded = succeeded("psql", loaded.expect("waiting does not panic"));
        let read = succeeded("pg_restore", read.expect("waiting does not panic"));
        // Either one's failure makes the other fail. The pipe breaks only if psql's came first.
        match passed {
            Ok(()) => read.map_err(explain_a_later_format).and(loaded).map(drop),
            Err(cause) => loaded.and(Err(cause).context("write to", "psql".as_ref())),
        }
    }
}

/// From version 17, `pg_restore` starts with a setting that earlier servers refuse. Left to connect
/// by itself, it could not load a backup into the very server that it came from.
fn pass_on(script: impl Read, mut session: impl Write) -> io::Result<()> {
    let (mut script, mut line) = (BufReader::new(script), Vec::new());
    while !line.starts_with(b"SET client_encoding") {
        line.clear();
        if script.read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line != b"SET transaction_timeout = 0;\n" {
            session.write_all(&line)?;
        }
    }
    io::copy(&mut script, &mut session).map(drop)
}

fn explain_a_later_format(error: Error) -> Error {
    match error {
        Error::Failed { said, .. } if said.contains("unsupported version") => Error::BackupTooNew,
        other => other,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_setting_is_dropped_from_the_start_but_not_from_the_data() {
        let (setting, encoding) = ("SET transaction_timeout = 0;\n", "SET client_encoding = x;\n");
        let mut passed = Vec::new();
        super::pass_on(format!("--\n{setting}{encoding}{setting}").as_bytes(), &mut passed)
            .unwrap();
        assert_eq!(passed, format!("--\n{encoding}{setting}").as_bytes());
    }
}
