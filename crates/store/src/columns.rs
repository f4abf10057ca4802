//! Converts between the model's types and those of PostgreSQL's columns. Queries take and give only
//! the latter, so that the compiler checks every parameter and every column.

use chrono::{DateTime, Utc};
use model::access::Purpose;
use model::games::Kind;
use model::players::CodeKind;
use model::prelude::*;
use model::webhooks::Topic;
use model::{matches, tournaments};
use serde::de::{DeserializeOwned, IntoDeserializer};
use uuid::Uuid;

pub trait ToSql {
    type Sql;

    fn sql(&self) -> Self::Sql;
}

pub trait FromSql: ToSql {
    fn from_sql(value: Self::Sql) -> Self;
}

pub fn typed<T: FromSql>(value: T::Sql) -> T {
    T::from_sql(value)
}

/// An enum, from a text column that holds its name in JSON.
pub fn variant<T: DeserializeOwned>(name: &str) -> Result<T> {
    T::deserialize(name.into_deserializer())
        .map_err(|error: serde::de::value::Error| Problem::internal(error))
}

macro_rules! columns {
    ($sql:ty, $from_sql:expr => $($type:ty),+) => {$(
        impl ToSql for $type {
            type Sql = $sql;

            fn sql(&self) -> $sql {
                (*self).into()
            }
        }

        impl FromSql for $type {
            fn from_sql(value: $sql) -> Self {
                $from_sql(value)
            }
        }
    )+};
}

columns!(Uuid, From::from => ChampionshipId, ClaimId, MatchId, NodeId, PlayerId, SeekId, TokenId, TournamentId, WebhookId);
columns!(DateTime<Utc>, Time::stored => Time);

macro_rules! enums {
    ($($type:ty),+) => {$(
        impl ToSql for $type {
            type Sql = String;

            fn sql(&self) -> String {
                to_value(self).as_str().expect("its variants are plain names").to_owned()
            }
        }
    )+};
}

enums!(CodeKind, Kind, matches::Status, Purpose, tournaments::Status, Topic);

impl<T: ToSql> ToSql for Option<T> {
    type Sql = Option<T::Sql>;

    fn sql(&self) -> Self::Sql {
        self.as_ref().map(T::sql)
    }
}

impl<T: FromSql> FromSql for Option<T> {
    fn from_sql(value: Self::Sql) -> Self {
        value.map(typed)
    }
}

impl<T: ToSql> ToSql for [T] {
    type Sql = Vec<T::Sql>;

    fn sql(&self) -> Self::Sql {
        self.iter().map(T::sql).collect()
    }
}

impl<T: ToSql> ToSql for Vec<T> {
    type Sql = Vec<T::Sql>;

    fn sql(&self) -> Self::Sql {
        self.as_slice().sql()
    }
}

impl<T: FromSql> FromSql for Vec<T> {
    fn from_sql(values: Self::Sql) -> Self {
        values.into_iter().map(typed).collect()
    }
}
