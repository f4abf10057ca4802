//! The copies that a data directory keeps: daily backups, and what an upgrade replaced.
//!
//! Each is named after its day in UTC and goes by that, since it holds people who have been erased.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::{NaiveDate, Utc};

use crate::data_dir::DataDir;
use crate::error::IoContext;
use crate::{Error, files};

/// A copy is deleted this many days after the day in its name.
pub const DAYS_KEPT: i64 = 7;

const RETIRED: &str = "postgres.until-";

pub(crate) fn todays_backup(dir: &DataDir) -> PathBuf {
    dir.backups().join(format!("{}.dump", today()))
}

pub(crate) fn latest_backup(dir: &DataDir) -> Option<PathBuf> {
    dated(&dir.backups(), backup_day).ok()?.into_iter().max().map(|(_, path)| path)
}

/// A free name for a cluster that is replaced today.
pub(crate) fn retired_cluster(dir: &DataDir) -> PathBuf {
    let name = format!("{RETIRED}{}", today());
    let mut path = dir.path().join(&name);
    let mut number = 1;
    while path.exists() {
        number += 1;
        path.set_file_name(format!("{name}.{number}"));
    }
    path
}

/// Deletes every copy that has had its time, even if one of them cannot be deleted.
pub(crate) fn expire(dir: &DataDir) -> Result<(), Error> {
    let backups = expire_in(&dir.backups(), backup_day, |path| fs::remove_file(path));
    backups.and(expire_in(dir.path(), retirement_day, |path| fs::remove_dir_all(path)))
}

type DayOfName = fn(&str) -> Option<NaiveDate>;

fn expire_in(
    place: &Path,
    day_of: DayOfName,
    remove: fn(&Path) -> io::Result<()>,
) -> Result<(), Error> {
    let mut outcome = Ok(());
    for (day, path) in dated(place, day_of)? {
        if (today() - day).num_days() >= DAYS_KEPT {
            let removed = files::tolerate(ErrorKind::NotFound, remove(&path));
            outcome = outcome.and(removed.context("remove", &path));
        }
    }
    outcome
}

fn dated(place: &Path, day_of: DayOfName) -> Result<Vec<(NaiveDate, PathBuf)>, Error> {
    let with_day = |path: PathBuf| Some((day_of(path.file_name()?.to_str()?)?, path));
    Ok(files::list(place)?.into_iter().filter_map(with_day).collect())
}

fn backup_day(name: &str) -> Option<NaiveDate> {
    name.strip_suffix(".dump")?.parse().ok()
}

fn retirement_day(name: &str) -> Option<NaiveDate> {
    name.strip_prefix(RETIRED)?.split('.').next()?.parse().ok()
}

fn today() -> NaiveDate {
    Utc::now().date_naive()
}
