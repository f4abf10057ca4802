//! Checking rules, before a game starts and when a vote would change them. Sizes come first, so
//! oversized input is never walked.

use super::{Layout, items};
use crate::error::require;
use crate::graph::{MAX_ENTITIES, MAX_WEIGHT};
use crate::limits::{MAX_GRAPHS, MAX_PHASES, MAX_PLAYERS, MIN_PLAYERS};
use crate::{Rules, SetupError, SetupFault};

impl Rules {
    pub(crate) fn validate(&self) -> Result<(), SetupError> {
        SetupError::unless_within("players", self.players, MIN_PLAYERS..=MAX_PLAYERS)?;
        self.validate_neutrals()?;
        self.validate_in_play(Layout::opening(self))?;
        self.validate_start()
    }

    /// Checks every key that a vote can change, for a game with these entities.
    pub(super) fn validate_in_play(&self, layout: Layout) -> Result<(), SetupError> {
        SetupError::unless_within("max_phases", self.max_phases, 1..=MAX_PHASES)?;
        for (key, entity) in [("bonus", layout.bonus(self)), ("shop", layout.shop(self))] {
            require!(
                entity.is_none_or(|entity| entity < MAX_ENTITIES),
                SetupFault::TooManyEntities { most: MAX_ENTITIES }.at(key)
            );
        }
        SetupError::unless_within("graphs", self.graphs, 1..=MAX_GRAPHS)?;
        if let Some(points) = self.points {
            points.validate()?;
        }
        items::validate(self, layout)?;
        self.anti_cycle.map_or(Ok(()), |law| law.validate(layout.count()))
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
        let expected = self.opening_size();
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
