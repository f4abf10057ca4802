//! Finding the machine's PostgreSQL.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::account::Account;

/// Where packages put the server programs when they keep them off `PATH`.
const PACKAGE_DIRS: &[&str] = &[
    "/usr/lib/postgresql/*/bin",
    "/usr/lib/postgresql*/bin",
    "/usr/pgsql-*/bin",
    "/usr/libexec/postgresql*",
    "/usr/local/pgsql/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/opt/local/lib/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
];

/// The directory that holds `postgres` and `initdb`: the given one, or else the first on `PATH`, or
/// else the newest in the places that packages use.
pub fn bin_dir(given: Option<&Path>) -> Result<PathBuf, Error> {
    Ok(candidates(given)?.swap_remove(0))
}

/// The first installation that `account` can run and that can open `cluster`, if it exists.
pub(crate) fn for_cluster(
    given: Option<&Path>,
    account: &Account,
    cluster: &Path,
) -> Result<PathBuf, Error> {
    let version_file = fs::read_to_string(cluster.join("PG_VERSION")).ok();
    let needed = version_file.as_deref().map(str::trim);
    let mut other_versions = Vec::new();
    let mut failure = None;
    for dir in candidates(given)? {
        match major_version(&dir, account) {
            Ok(version) if needed.is_none_or(|needed| needed == version) => return Ok(dir),
            Ok(version) => other_versions.push(version),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    other_versions.sort();
    other_versions.dedup();
    match needed {
        Some(needed) if !other_versions.is_empty() => Err(Error::WrongVersion {
            cluster: cluster.to_owned(),
            needed: needed.to_owned(),
            found: other_versions.join(" and "),
        }),
        _ => Err(failure.unwrap_or(Error::NotInstalled)),
    }
}

/// At least one directory, the best first.
fn candidates(given: Option<&Path>) -> Result<Vec<PathBuf>, Error> {
    if let Some(dir) = given {
        let found = installation(dir).ok_or_else(|| Error::NoBinaries { dir: dir.to_owned() })?;
        return Ok(vec![found]);
    }
    // Following links leads to the directory that also holds `psql` and `pg_dump`.
    let on_path = which::which_all("postgres")
        .into_iter()
        .flatten()
        .filter_map(|program| Some(program.canonicalize().ok()?.parent()?.to_owned()));
    let mut packaged: Vec<PathBuf> = PACKAGE_DIRS
        .iter()
        .flat_map(|pattern| glob::glob(pattern).into_iter().flatten().flatten())
        .collect();
    packaged.sort_by_key(|dir| Reverse(first_number(&dir.to_string_lossy())));

    let found: Vec<_> = on_path.chain(packaged).filter_map(|dir| installation(&dir)).collect();
    if found.is_empty() { Err(Error::NotInstalled) } else { Ok(found) }
}

fn installation(dir: &Path) -> Option<PathBuf> {
    let dir = dir.canonicalize().ok()?;
    let is_complete = ["postgres", "initdb"].iter().all(|program| dir.join(program).is_file());
    is_complete.then_some(dir)
}

fn major_version(dir: &Path, account: &Account) -> Result<String, Error> {
    let program = dir.join("postgres");
    let cause = match account.command(&program).arg("--version").output() {
        Ok(output) => match first_number(&String::from_utf8_lossy(&output.stdout)) {
            Some(version) => return Ok(version.to_string()),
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
