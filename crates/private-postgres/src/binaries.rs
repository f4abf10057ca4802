//! Finding the machine's PostgreSQL.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::account::Account;

/// Where packages put the programs when they keep them off `PATH`.
const PACKAGE_DIRS: &[&str] = &[
    "/usr/lib/postgresql/*/bin",
    "/usr/lib/postgresql*/bin",
    "/usr/pgsql-*/bin",
    "/usr/libexec/postgresql*",
    "/usr/local/pgsql/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/opt/homebrew/opt/libpq*/bin",
    "/usr/local/opt/libpq*/bin",
    "/opt/local/lib/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
];

const SERVER: &[&str] = &["postgres", "initdb"];
const CLIENT: &[&str] = &["pg_dump", "pg_restore", "psql"];

/// A directory of programs, and their major version.
#[derive(Debug)]
pub(crate) struct Installation {
    pub dir: PathBuf,
    pub version: u32,
}

/// The directory that holds `postgres` and `initdb`: the given one, or else the first on `PATH`, or
/// else the newest in the places that packages use.
pub fn bin_dir(given: Option<&Path>) -> Result<PathBuf, Error> {
    Ok(server_dirs(given)?.swap_remove(0))
}

/// The first that `account` can run, in the order of [`bin_dir`].
pub(crate) fn first_server(given: Option<&Path>, account: &Account) -> Result<Installation, Error> {
    Ok(servers(given, account)?.swap_remove(0))
}

pub(crate) fn newest_server(
    given: Option<&Path>,
    account: &Account,
) -> Result<Installation, Error> {
    let mut found = servers(given, account)?;
    found.sort_by_key(|server| Reverse(server.version));
    Ok(found.swap_remove(0))
}

pub(crate) fn server_of_version(
    given: Option<&Path>,
    account: &Account,
    version: u32,
) -> Result<Option<Installation>, Error> {
    match servers(given, account) {
        Err(Error::NotInstalled) => Ok(None),
        found => Ok(found?.into_iter().find(|server| server.version == version)),
    }
}

/// At least one installation of the client programs, the oldest first.
pub(crate) fn clients(given: Option<&Path>) -> Result<Vec<Installation>, Error> {
    let place = given.map_or("this machine".into(), |dir| dir.display().to_string());
    let mut found = runnable(dirs_holding(CLIENT, given), CLIENT[0], &Account::current())?;
    found.sort_by_key(|client| client.version);
    if found.is_empty() { Err(Error::NoClient { place }) } else { Ok(found) }
}

/// At least one.
fn servers(given: Option<&Path>, account: &Account) -> Result<Vec<Installation>, Error> {
    runnable(server_dirs(given)?, SERVER[0], account)
}

/// At least one.
fn server_dirs(given: Option<&Path>) -> Result<Vec<PathBuf>, Error> {
    let found = dirs_holding(SERVER, given);
    match given {
        _ if !found.is_empty() => Ok(found),
        Some(dir) => Err(Error::NoBinaries { dir: dir.to_owned() }),
        None => Err(Error::NotInstalled),
    }
}

/// The best first.
fn dirs_holding(programs: &[&str], given: Option<&Path>) -> Vec<PathBuf> {
    let places = given.map_or_else(|| usual_places(programs[0]), |dir| vec![dir.to_owned()]);
    let places = places.into_iter().filter_map(|dir| dir.canonicalize().ok());
    places.filter(|dir| programs.iter().all(|program| dir.join(program).is_file())).collect()
}

fn usual_places(program: &str) -> Vec<PathBuf> {
    // Following links leads to the directory that also holds the other programs.
    let on_path = which::which_all(program)
        .into_iter()
        .flatten()
        .filter_map(|program| Some(program.canonicalize().ok()?.parent()?.to_owned()));
    let mut packaged: Vec<PathBuf> = PACKAGE_DIRS
        .iter()
        .flat_map(|pattern| glob::glob(pattern).into_iter().flatten().flatten())
        .collect();
    packaged.sort_by_key(|dir| Reverse(first_number(&dir.to_string_lossy())));
    on_path.chain(packaged).collect()
}

/// Passes over what `account` cannot run, unless that leaves nothing.
fn runnable(
    dirs: Vec<PathBuf>,
    program: &str,
    account: &Account,
) -> Result<Vec<Installation>, Error> {
    let (mut found, mut failure) = (Vec::new(), None);
    for dir in dirs {
        match major_version(dir.join(program), account) {
            Ok(version) => found.push(Installation { dir, version }),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    failure.filter(|_| found.is_empty()).map_or(Ok(found), Err)
}

fn major_version(program: PathBuf, account: &Account) -> Result<u32, Error> {
    let cause = match account.command(&program).arg("--version").output() {
        Ok(output) => match first_number(&String::from_utf8_lossy(&output.stdout)) {
            Some(version) => return Ok(version),
            None => format!("it gave no version. {}", String::from_utf8_lossy(&output.stderr)),
        },
        Err(error) => error.to_string(),
    };
    Err(Error::CannotRun { program, user: account.name(), cause })
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::first_number;

    #[test]
    fn reads_the_major_version_from_banners_and_paths() {
        assert_eq!(first_number("postgres (PostgreSQL) 15.8 (Debian 15.8-0)"), Some(15));
        assert_eq!(first_number("postgres (PostgreSQL) 18beta1"), Some(18));
        assert_eq!(first_number("/opt/homebrew/opt/postgresql@17/bin"), Some(17));
        assert_eq!(first_number("/usr/local/pgsql/bin"), None);
    }
}
