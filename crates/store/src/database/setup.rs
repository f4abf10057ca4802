//! What is asked of a database before a node uses it, and of each connection.

use anyhow::{Context, ensure};
use sqlx::migrate::{Migrate, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, query};

use super::or_time_out;

static MIGRATIONS: Migrator = sqlx::migrate!("../../migrations");

/// Has PostgreSQL cancel a statement just before the node would give up on it. These are not
/// startup parameters, which PgBouncer refuses.
const SESSION: &str = "SET statement_timeout = '4500ms'; SELECT set_safeguards(false)";

pub const BEGIN: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '3s';
                         SET LOCAL statement_timeout = '4500ms'; SELECT set_safeguards(true)";

pub async fn start_session(connection: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::raw_sql(SESSION).execute(connection).await.map(drop)
}

/// Refuses a database that could lose or garble what it confirms, and brings the schema up to date.
pub async fn prepare(options: &PgConnectOptions, allow_fsync_off: bool) -> anyhow::Result<()> {
    let mut connection = connect(options).await?;
    let settings = query!(
        r#"SELECT current_setting('server_encoding') AS "encoding!",
                  current_setting('transaction_isolation') AS "isolation!",
                  current_setting('fsync') = 'on' AS "fsync!""#
    );
    let found = settings.fetch_one(&mut connection).await?;
    let (encoding, isolation, fsync) = (found.encoding, found.isolation, found.fsync);
    ensure!(encoding == "UTF8", "the database's encoding is {encoding}; it must be UTF8");
    ensure!(
        isolation == "read committed",
        "default_transaction_isolation is {isolation}; it must be read committed"
    );
    ensure!(
        fsync || allow_fsync_off,
        "the database has fsync off, so a power cut can lose confirmed moves or corrupt it; \
         turn fsync on, or pass --allow-fsync-off if its data can be thrown away"
    );
    MIGRATIONS.run(&mut connection).await.context("cannot migrate the database")?;
    Ok(connection.close().await?)
}

/// For a command beside a running server, whose schema it must not change.
pub async fn require_current(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut connection = connect(options).await?;
    let applied = connection.list_applied_migrations(&MIGRATIONS.table_name).await;
    let applied = applied.context("this is not a database that an Edgewise server has used")?;
    ensure!(
        applied.iter().map(|it| it.version).eq(MIGRATIONS.iter().map(|it| it.version)),
        "the database is of another release; run this command with the server's own program"
    );
    Ok(connection.close().await?)
}

/// Makes durable commits the default of the sessions that a pooler opens for the node.
pub async fn prepare_pooler(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut connection = connect(options).await?;
    // A pooler may run a statement on a session that never saw `SESSION`.
    let role_default = query!(
        "DO $$ BEGIN
            IF current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN
                EXECUTE format('ALTER ROLE SESSION_USER IN DATABASE %I SET synchronous_commit = on',
                               current_database());
            END IF;
        END $$"
    );
    or_time_out(role_default.execute(&mut connection))
        .await
        .context("cannot turn synchronous_commit on for the database's user")?;
    Ok(connection.close().await?)
}

async fn connect(options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    or_time_out(options.connect()).await.with_context(|| {
        format!("cannot connect to the database at {}:{}", options.get_host(), options.get_port())
    })
}
