//! The refusals of every crate as one type, each with its code.

use std::collections::BTreeMap;
use std::fmt;

use game_basics::MoveErrorKind;
use serde::Serialize;
use serde_json::Value;
use sheets::RosterErrorKind;
use tournament::ErrorKind;
use utoipa::PartialSchema;

use super::code::Code;
use super::refusal::Refusal;

/// Each line is `Variant(error) listed by the enum of its reasons`.
macro_rules! causes {
    ($($variant:ident($error:ty) listed by $reasons:ty,)+) => {
        /// It serialises as one flat object: its `reason`, and that reason's params.
        #[derive(Clone, Debug, Serialize)]
        #[serde(untagged)]
        pub enum Cause {
            $($variant($error),)+
        }

        $(impl From<$error> for Cause {
            fn from(error: $error) -> Self {
                Self::$variant(error)
            }
        })+

        impl fmt::Display for Cause {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant(error) => error.fmt(f),)+
                }
            }
        }

        fn schemas() -> Vec<Value> {
            vec![$(serde_json::json!(<$reasons>::schema()),)+]
        }
    };
}

causes! {
    Server(Refusal) listed by Refusal,
    SlimetrailRules(slimetrail::SetupError) listed by slimetrail::SetupFault,
    SlimetrailMove(slimetrail::MoveError) listed by slimetrail::MoveError,
    GraphomicRules(graphomic::SetupError) listed by graphomic::SetupFault,
    GraphomicMove(graphomic::MoveError) listed by graphomic::MoveError,
    Tournament(tournament::Error) listed by tournament::Error,
    Roster(sheets::RosterError) listed by sheets::RosterFault,
    Export(sheets::ExportError) listed by sheets::ExportError,
}

impl Cause {
    /// With the key of the request that it is about, if its own params do not have that.
    pub(super) fn code_and_key(&self) -> (Code, Option<&'static str>) {
        let code = match self {
            Self::Server(refusal) => return refusal.code_and_key(),
            Self::SlimetrailRules(_) | Self::GraphomicRules(_) => Code::InvalidRules,
            Self::SlimetrailMove(error) => move_code(error.kind()),
            Self::GraphomicMove(error) => move_code(error.kind()),
            Self::Tournament(error) => tournament_code(error.kind()),
            Self::Roster(error) => match error.kind() {
                RosterErrorKind::TooLarge => Code::TooLarge,
                RosterErrorKind::Unreadable => Code::InvalidText,
                RosterErrorKind::Invalid => Code::InvalidRoster,
            },
            Self::Export(_) => Code::TooLarge,
        };
        (code, None)
    }

    pub(super) fn rename(self, new_name: impl Fn(&str) -> String) -> Self {
        match self {
            Self::Server(mut refusal) => {
                refusal.names_mut().into_iter().for_each(|name| *name = new_name(name));
                refusal.into()
            }
            Self::Tournament(error) => error.rename(new_name).into(),
            other => other,
        }
    }
}

fn move_code(kind: MoveErrorKind) -> Code {
    match kind {
        MoveErrorKind::GameOver => Code::MatchOver,
        MoveErrorKind::NotYourTurn => Code::NotYourTurn,
        MoveErrorKind::AlreadyResigned => Code::AlreadyResigned,
        MoveErrorKind::Illegal => Code::IllegalMove,
    }
}

fn tournament_code(kind: ErrorKind) -> Code {
    macro_rules! code_of_kind {
        ($($same_name:ident),+) => {
            match kind {
                $(ErrorKind::$same_name => Code::$same_name,)+
                ErrorKind::InvalidPairing => Code::StaleVersion,
                ErrorKind::NoSuchEntrant => Code::UnknownEntrant,
                ErrorKind::NoSuchRound => Code::UnknownRound,
                ErrorKind::NoSuchTable => Code::UnknownTable,
                ErrorKind::NoSuchBye => Code::UnknownBye,
            }
        };
    }
    code_of_kind! {
        InvalidSettings, InvalidEntrant, InvalidResult, InvalidBye, InvalidSwap, TournamentFull,
        RoundRobinTooLarge, TournamentOver, EntryClosed, TournamentStarted, Withdrawn, NotWithdrawn,
        AlreadyPaired, RoundOpen, TablePlayed, NoRoundsLeft, RoundsLeft, TooFewEntrants, NoPairing,
        BracketMovedOn, NoTrf, TournamentNotOver
    }
}

/// Every reason, with the names of its own params. A [`super::Place`] can add more.
pub fn params_by_reason() -> BTreeMap<String, Vec<String>> {
    reasons().into_iter().collect()
}

fn reasons() -> Vec<(String, Vec<String>)> {
    let schemas = schemas();
    let variants = schemas.iter().flat_map(|it| it["oneOf"].as_array().expect("it is an enum"));
    let describe = |variant: &Value| {
        let fields = variant["properties"].as_object()?;
        let params = fields.keys().filter(|field| *field != "reason").cloned().collect();
        Some((fields["reason"]["enum"][0].as_str()?.to_owned(), params))
    };
    variants.map(|variant| describe(variant).expect("it is tagged with its reason")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_has_the_same_params_whichever_crate_gives_it() {
        let listed = params_by_reason();
        assert_eq!(listed["stale_version"], ["expected", "version"]);
        for (reason, params) in reasons() {
            assert_eq!(params, listed[&reason], "{reason}");
        }
    }
}
