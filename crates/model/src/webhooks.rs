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
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    /// On a host that the server's operator has allowed.
    #[schema(max_length = 2_000)]
    pub url: String,
    /// One that you run, with its groups and final. If left out, the matches that you play in.
    pub tournament: Option<TournamentId>,
    /// All of them if left out.
    pub events: Option<Vec<Topic>>,
}

impl NewWebhook {
    /// The topics asked for, in their usual order.
    pub fn topics(&self) -> Result<Vec<Topic>> {
        let mut topics = vec![Topic::Match, Topic::Round, Topic::Tournament];
        if self.tournament.is_none() {
            let wants_more = self.events.iter().flatten().any(|&topic| topic != Topic::Match);
            refuse_if(wants_more, Refusal::EventNeedsTournament)?;
            topics.truncate(1);
        }
        topics.retain(|topic| self.events.as_ref().is_none_or(|chosen| chosen.contains(topic)));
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
