//! New values for some keys of the rules, as a proposal gives them.

use serde::{Deserialize, Serialize};

use super::json::given;
use super::{Layout, items};
use crate::{AntiCycle, Item, Nomic, Points, Rules, SetupError};

/// New values for some keys of the rules. Each replaces its key's whole value, and is written as
/// it is in the rules. A key that is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicChanges))]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "each field is described in `Rules`")]
#[non_exhaustive]
pub struct Changes {
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::value")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    pub own_edges: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::value")]
    #[cfg_attr(feature = "openapi", schema(nullable = false, minimum = 1, maximum = 10000))]
    pub max_phases: Option<u32>,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "given::settings"
    )]
    #[cfg_attr(feature = "openapi", schema(schema_with = super::schema::nomic))]
    pub nomic: Option<Option<Nomic>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::switch")]
    pub bonus: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::switch")]
    pub power_bonus: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::switch")]
    pub sad_bonus: Option<bool>,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "given::settings"
    )]
    #[cfg_attr(feature = "openapi", schema(schema_with = super::schema::points))]
    pub points: Option<Option<Points>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::items")]
    #[cfg_attr(feature = "openapi", schema(schema_with = super::schema::items))]
    pub items: Option<Option<Vec<Item>>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::switch")]
    pub shop: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::law")]
    #[cfg_attr(feature = "openapi", schema(schema_with = super::schema::anti_cycle))]
    pub anti_cycle: Option<Option<AntiCycle>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::switch")]
    pub adventurer: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given::switch")]
    pub power_debuff: Option<bool>,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "given::graph_count"
    )]
    #[cfg_attr(feature = "openapi", schema(schema_with = super::schema::changed_graph_count))]
    pub graphs: Option<usize>,
}

impl Changes {
    /// The rules with these changes and the entities that they need, unless they are invalid.
    pub(crate) fn applied_to(
        &self,
        rules: &Rules,
        layout: Layout,
    ) -> Result<(Rules, Layout), SetupError> {
        let mut changed = Rules {
            own_edges: self.own_edges.unwrap_or(rules.own_edges),
            max_phases: self.max_phases.unwrap_or(rules.max_phases),
            nomic: self.nomic.unwrap_or(rules.nomic),
            bonus: self.bonus.unwrap_or(rules.bonus),
            power_bonus: self.power_bonus.unwrap_or(rules.power_bonus),
            sad_bonus: self.sad_bonus.unwrap_or(rules.sad_bonus),
            points: self.points.unwrap_or(rules.points),
            items: self.items.as_ref().unwrap_or(&rules.items).clone(),
            shop: self.shop.unwrap_or(rules.shop),
            anti_cycle: self.anti_cycle.unwrap_or(rules.anti_cycle),
            adventurer: self.adventurer.unwrap_or(rules.adventurer),
            power_debuff: self.power_debuff.unwrap_or(rules.power_debuff),
            graphs: self.graphs.unwrap_or(rules.graphs),
            players: rules.players,
            order: rules.order,
            neutrals: rules.neutrals,
            start: rules.start.clone(),
        };
        let layout = layout.extended_for(&changed);
        changed.validate_in_play(layout)?;
        items::fill_defaults(&mut changed, layout);
        Ok((changed, layout))
    }

    pub(crate) fn item_count(&self) -> usize {
        self.items.iter().flatten().map(Vec::len).sum()
    }
}
