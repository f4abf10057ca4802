//! Checking rules before a game starts. Sizes come first, so oversized input is never walked.

use super::MIN_PLAYERS;
use crate::error::require;
use crate::graph::{MAX_ENTITIES, MAX_WEIGHT};
use crate::optional::{anti_cycle, items, points, second_graph};
use crate::{Rules, SetupError, SetupFault};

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
            return Err(SetupFault::TooManyNeutrals { most: room, most_entities: MAX_ENTITIES }
                .at("neutrals"));
        }
        Ok(())
    }

    fn validate_start(&self) -> Result<(), SetupError> {
        let Some(start) = &self.start else {
            return Ok(());
        };
        let (expected, count) = (self.graphs, start.len());
        require!(count == expected, SetupFault::StartMatrixCount { expected, count }.at("start"));
        let expected = self.entity_count();
        for (graph, rows) in start.iter().enumerate() {
            let (key, count) = (format_args!("start[{graph}]"), rows.len());
            require!(count == expected, SetupFault::StartRowCount { expected, count }.at(key));
            for (from, row) in rows.iter().enumerate() {
                let (key, count) = (format_args!("{key}[{from}]"), row.len());
                require!(
                    count == expected,
                    SetupFault::StartWeightCount { expected, count }.at(key)
                );
                for (to, &weight) in row.iter().enumerate() {
                    let key = format_args!("{key}[{to}]");
                    SetupError::unless_within(key, weight, -MAX_WEIGHT..=MAX_WEIGHT)?;
                }
            }
        }
        Ok(())
    }
}
