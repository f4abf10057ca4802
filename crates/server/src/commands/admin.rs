//! `edgewise admin`. It joins the cluster for a moment as a node that takes no clients, so its changes
//! go the same way as anyone's, and are in force on every node when it returns.

use std::io::{ErrorKind, Write, stdout};

use clap::{Args, Subcommand};
use uuid::Uuid;

use super::serve::drain;
use super::server_database::ServerDatabase;
use crate::app::{self, Policy};
use crate::limits::Limits;
use crate::operator::Operator;
use crate::prelude::*;

#[derive(Args)]
pub struct Admin {
    #[command(flatten)]
    database: ServerDatabase,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// List the players, or find them by part of a name, by their id or by their event's.
    Players { text: Option<String> },
    /// List the tournaments and championships, or find them by their own name or id, or their organiser's.
    Events { text: Option<String> },
    /// Add a player, and print a sign-in code.
    Add { name: String },
    /// Print a sign-in code for a player. It works once, within a week.
    Code { player: PlayerId },
    /// Give a player another name.
    Rename { player: PlayerId, name: String },
    /// Shut a player out, and take them out of their matches and events.
    Ban { player: PlayerId },
    /// Let a banned player in again.
    Unban { player: PlayerId },
    /// Erase a player's name, schools and ways to sign in, for good.
    Erase { player: PlayerId },
    /// Give an event to another organiser.
    Transfer { event: Uuid, player: PlayerId },
    /// Delete an event, and erase the pupils that only it had, for good.
    Delete { event: Uuid },
}

pub fn run(Admin { database, task }: Admin) -> anyhow::Result<()> {
    let url = database.url()?;
    tracing_subscriber::fmt().with_env_filter("error").with_writer(std::io::stderr).init();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let lines = runtime.block_on(async {
        let (app, _jobs) =
            app::start(Database::attach(&url).await?, Limits::none(), Policy::default()).await?;
        let done = carry_out(&app.operator, task).await;
        app.tasks.shutdown.cancel();
        drain(&app).await;
        anyhow::Ok(done?)
    });
    runtime.shutdown_background();
    match writeln!(stdout(), "{}", lines?.join("\n")) {
        // The reader, such as `head`, has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

/// Returns what to print. A table's columns are separated by tabs, which no name can hold.
async fn carry_out(operator: &Operator, task: Task) -> Result<Vec<String>> {
    let say = |line: String| move |()| vec![line];
    match task {
        Task::Players { text } => {
            let rows =
                operator.find_players(&text.unwrap_or_default()).await?.into_iter().map(|it| {
                    let roster = it.roster.map_or("-".into(), |event| event.to_string());
                    let standing = if it.is_banned { "banned" } else { "active" };
                    format!(
                        "{}\t{}\t{standing}\t{roster}\t{}",
                        it.id,
                        it.created_at.date(),
                        it.name
                    )
                });
            Ok(["id\tcreated\tstanding\troster\tname".into()].into_iter().chain(rows).collect())
        }
        Task::Events { text } => {
            let rows =
                operator.find_events(&text.unwrap_or_default()).await?.into_iter().map(|it| {
                    let state = format!("{}\t{}\t{}", it.status, it.visibility, it.entrants);
                    format!(
                        "{}\t{state}\t{}\t{}\t{}",
                        it.id, it.organiser, it.organiser_name, it.name
                    )
                });
            let header = "id\tstatus\tvisibility\tentrants\torganiser\torganiser_name\tname";
            Ok([header.into()].into_iter().chain(rows).collect())
        }
        Task::Add { name } => sign_in_code(operator, operator.add(&name).await?).await,
        Task::Code { player } => sign_in_code(operator, player).await,
        Task::Rename { player, name } => {
            operator.rename(player, &name).await.map(say(format!("renamed {player}")))
        }
        Task::Ban { player } => operator.ban(player).await.map(say(format!("banned {player}"))),
        Task::Unban { player } => {
            operator.unban(player).await.map(say(format!("unbanned {player}")))
        }
        Task::Erase { player } => operator.erase(player).await.map(say(format!("erased {player}"))),
        Task::Transfer { event, player } => {
            operator.transfer(event, player).await.map(say(format!("{player} organises {event}")))
        }
        Task::Delete { event } => operator.delete(event).await.map(say(format!("deleted {event}"))),
    }
}

async fn sign_in_code(operator: &Operator, player: PlayerId) -> Result<Vec<String>> {
    let (pass, expires_at) = operator.issue_pass(player).await?;
    Ok(vec![
        format!("player\t{player}"),
        format!("code\t{}", pass.code.reveal()),
        format!("link\t{}", pass.link()),
        format!("expires\t{}", expires_at.unwrap_or_default().date()),
    ])
}
