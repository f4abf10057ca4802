//! Words the `tournament` crate's refusals as problems.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use tournament::{Error, ErrorKind};

use crate::app::App;
use crate::ids::PlayerId;
use crate::problem::{Code, Problem};

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let name = error.code().replace("no_such_", "unknown_");
        let code = Code::ALL.iter().copied().find(|code| code.as_str() == name);
        let broad = match error.kind() {
            ErrorKind::WrongMoment => Code::StaleVersion,
            ErrorKind::NotFound | ErrorKind::Invalid => Code::InvalidRequest,
        };
        code.unwrap_or(broad).because(error)
    }
}

/// The crate knows entrants by their ids; an organiser wants their names.
pub async fn with_names(app: &App, mut problem: Problem) -> Problem {
    static ID: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}").expect("the pattern is valid")
    });
    let ids = ID.find_iter(&problem.detail).filter_map(|id| id.as_str().parse().ok());
    let names = app.identities.names(ids.collect()).await.unwrap_or_default();
    let name = |found: &Captures| {
        let name = found[0].parse().ok().and_then(|id: PlayerId| names.0.get(&id));
        name.map_or_else(|| found[0].to_owned(), |name| name.to_string())
    };
    problem.detail = ID.replace_all(&problem.detail, name).into_owned();
    problem
}
