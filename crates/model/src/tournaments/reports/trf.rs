//! The report that chess arbiters' tools read.

use chrono::Datelike;
use tournament::{Date, TrfHeader};

use super::Named;
use crate::problem::{Refusal, Result};
use crate::time::Time;
use crate::tournaments::change::Change;

pub fn trf(named: &Named) -> Result<String> {
    let state = &named.family.state;
    if state.is_split() {
        return Err(Refusal::TrfOfSplitEvent.into());
    }
    let mut event = state.event.clone();
    for (index, &player) in state.players.iter().enumerate() {
        let mut details = event.entrant(index)?.clone();
        details.name = named.name(player);
        event.edit_entrant(index, details)?;
    }
    let when = |is_it: fn(&Change) -> bool| {
        state.log.iter().find(|entry| is_it(&entry.change)).map(|entry| date(entry.at))
    };
    let start = when(|change| matches!(change, Change::Paired { .. }));
    Ok(event.trf(&TrfHeader {
        name: &state.options.name,
        start: start.unwrap_or(date(state.log[0].at)),
        end: when(|change| matches!(change, Change::Finished)),
    })?)
}

fn date(time: Time) -> Date {
    let day = time.date();
    Date { year: day.year() as u16, month: day.month() as u8, day: day.day() as u8 }
}
