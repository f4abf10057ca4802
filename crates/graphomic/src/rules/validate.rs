//! Checking rules before a game starts. Sizes come first, so oversized input is never walked.

use super::MIN_PLAYERS;
use crate::graph::{MAX_ENTITIES, MAX_WEIGHT};
use crate::optional::{anti_cycle, items, points, second_graph};
use crate::{Rules, SetupError};

const MAX_PLAYERS: usize = 16;
const MAX_PHASES: u32 = 10_000;

impl Rules {
    pub(crate) fn validate(&self) -> Result<(), SetupError> {
        SetupError::unless_within("players", self.players, MIN_PLAYERS..=MAX_PLAYERS)?;
        SetupError::unless_within("max_phases", self.max_phases, 1..=MAX_PHASES)?;
        self.validate_neutrals()?;
        second_graph::validate(self)?;
        points::validate(self)?;
        items::validate(self)?;
        anti_cycle::validate(self)?;
        self.validate_start()
    }

    fn validate_neutrals(&self) -> Result<(), SetupError> {
        let room = MAX_ENTITIES - self.players - usize::from(self.bonus) - usize::from(self.shop);
        if self.neutrals > room {
            let problem = format!("must be at most {room}, for {MAX_ENTITIES} entities in all");
            return Err(SetupError::new("neutrals", problem));
        }
        Ok(())
    }

    fn validate_start(&self) -> Result<(), SetupError> {
        let Some(start) = &self.start else {
            return Ok(());
        };
        let size = self.entity_count();
        expect_length("start", start.len(), self.graphs, "one matrix per graph")?;
        for (graph, rows) in start.iter().enumerate() {
            expect_length(format_args!("start[{graph}]"), rows.len(), size, "one row per entity")?;
            for (from, row) in rows.iter().enumerate() {
                let key = format_args!("start[{graph}][{from}]");
                expect_length(key, row.len(), size, "one weight per entity")?;
                for (to, &weight) in row.iter().enumerate() {
                    let key = format_args!("{key}[{to}]");
                    SetupError::unless_within(key, weight, -MAX_WEIGHT..=MAX_WEIGHT)?;
                }
            }
        }
        Ok(())
    }
}

fn expect_length(
    key: impl std::fmt::Display,
    found: usize,
    expected: usize,
    what: &str,
) -> Result<(), SetupError> {
    if found == expected {
        return Ok(());
    }
    Err(SetupError::new(key, format!("must hold {what}: {expected}, not {found}")))
}
