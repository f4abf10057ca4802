//! Makes ids, which sort by the time of their making.

use std::time::{SystemTime, UNIX_EPOCH};

use uuid::{Builder, Uuid};

pub fn new_id<Id: From<Uuid>>() -> Id {
    time_ordered().into()
}

/// A version 7 UUID with a sub-millisecond fraction where others keep a counter. The 62 bits
/// that remain are all random, which matters because an unlisted match is known by its id alone.
fn time_ordered() -> Uuid {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let fraction = u64::from(now.subsec_nanos() % 1_000_000) * 4096 / 1_000_000;
    let mut rest: [u8; 10] = rand::random();
    rest[..2].copy_from_slice(&(fraction as u16).to_be_bytes());
    Builder::from_unix_timestamp_millis(now.as_millis() as u64, &rest).into_uuid()
}
