//! Points in time, to the millisecond, so that they are the same in memory, JSON and storage.

use std::ops::{Add, Sub};

use chrono::{DateTime, Datelike, NaiveDate, SecondsFormat, TimeDelta, Utc};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

pub const SECOND: i64 = 1_000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// An RFC 3339 time in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, ToSchema)]
#[serde(try_from = "DateTime<Utc>")]
pub struct Time(DateTime<Utc>);

impl Time {
    /// A time as it was stored, which may be finer than a millisecond.
    pub fn stored(time: DateTime<Utc>) -> Self {
        Self(time)
    }

    pub fn unix_ms(self) -> i64 {
        self.0.timestamp_millis()
    }

    pub fn date(self) -> NaiveDate {
        self.0.date_naive()
    }
}

impl TryFrom<DateTime<Utc>> for Time {
    type Error = &'static str;

    fn try_from(time: DateTime<Utc>) -> Result<Self, Self::Error> {
        // Going through a count of milliseconds also folds a leap second into the next.
        let time = DateTime::from_timestamp_millis(time.timestamp_millis());
        time.filter(|time| (1970..=9999).contains(&time.year()))
            .map(Self)
            .ok_or("the year must be from 1970 to 9999")
    }
}

impl From<Time> for DateTime<Utc> {
    fn from(time: Time) -> Self {
        time.0
    }
}

/// Adds milliseconds.
impl Add<i64> for Time {
    type Output = Time;

    fn add(self, ms: i64) -> Time {
        Time(self.0 + TimeDelta::milliseconds(ms))
    }
}

/// The milliseconds between two times.
impl Sub for Time {
    type Output = i64;

    fn sub(self, earlier: Time) -> i64 {
        (self.0 - earlier.0).num_milliseconds()
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}
