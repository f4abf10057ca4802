//! Webhooks and their deliveries, as their owners ask for them and see them.

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = WebhookEvent)]
pub enum Topic {
    /// Any new entry of the results feed.
    #[serde(rename = "match.finished")]
    Match,
    #[serde(rename = "round.finished")]
    Round,
    #[serde(rename = "tournament.finished")]
    Tournament,
    /// A turn or a phase begins in which the webhook's owner can act.
    #[serde(rename = "match.your_turn")]
    Turn,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    /// On a host that the server's operator has allowed.
    #[schema(max_length = 2_000)]
    pub url: String,
    /// One that you run, with its groups and final. If left out, the matches that you play in.
    pub tournament: Option<TournamentId>,
    /// If left out, all that apply but `match.your_turn`.
    pub events: Option<Vec<Topic>>,
}

impl NewWebhook {
    /// The topics asked for, in their usual order.
    pub fn topics(&self) -> Result<Vec<Topic>> {
        let (mut topics, refusal) = match self.tournament {
            Some(_) => (
                vec![Topic::Match, Topic::Round, Topic::Tournament],
                Refusal::EventNotForTournament,
            ),
            None => (vec![Topic::Match, Topic::Turn], Refusal::EventNeedsTournament),
        };
        refuse_if(self.events.iter().flatten().any(|topic| !topics.contains(topic)), refusal)?;
        topics.retain(|topic| match &self.events {
            Some(chosen) => chosen.contains(topic),
            None => *topic != Topic::Turn,
        });
        if topics.is_empty() {
            return Err(Problem::from(Refusal::NoneNamed).at_key("events"));
        }
        Ok(topics)
    }
}

#[derive(Serialize, ToSchema)]
pub struct Webhook {
    pub id: WebhookId,
    pub url: String,
    pub tournament: Option<TournamentId>,
    pub events: Vec<Topic>,
    pub created_at: Time,
    /// When the receiver answered 410 Gone. Nothing is sent after that.
    pub disabled_at: Option<Time>,
}

#[derive(Serialize, ToSchema)]
pub struct Delivery {
    #[serde(skip)]
    pub number: i64,
    /// The `webhook-id` header, the same in every attempt.
    pub id: uuid::Uuid,
    pub r#type: Topic,
    pub at: Time,
    pub attempts: i32,
    /// Null once it is delivered or given up.
    pub next_attempt_at: Option<Time>,
    /// Why the last attempt failed. Null if none has, or the last succeeded.
    pub failure: Option<String>,
}
