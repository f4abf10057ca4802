//! What is asked of a database before a node uses it, and of each connection.

use anyhow::{Context, ensure};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection};

use super::within_deadline;

/// Has PostgreSQL cancel a statement just before the node would give up on it. These are not
/// startup parameters, which PgBouncer refuses.
const SESSION: &str = "SET statement_timeout = '4500ms'; SELECT set_safeguards(false)";

pub const BEGIN: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '3s';
                         SET LOCAL statement_timeout = '4500ms'; SELECT set_safeguards(true)";

/// A pooler may run a statement on a session that never saw [`SESSION`].
const ROLE_DEFAULT: &str = "
    DO $$ BEGIN
        IF current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN
            EXECUTE format('ALTER ROLE SESSION_USER IN DATABASE %I SET synchronous_commit = on',
                           current_database());
        END IF;
    END $$";

pub async fn start_session(connection: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::raw_sql(SESSION).execute(connection).await.map(drop)
}

/// Refuses a database that could lose or garble what it confirms, and brings the schema up to date.
pub async fn prepare(options: &PgConnectOptions, allow_fsync_off: bool) -> anyhow::Result<()> {
    let mut connection = connect(options).await?;
    let (encoding, isolation, fsync): (String, String, bool) = sqlx::query_as(
        "SELECT current_setting('server_encoding'), current_setting('transaction_isolation'),
                current_setting('fsync') = 'on'",
    )
    .fetch_one(&mut connection)
    .await?;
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
    sqlx::migrate!("../../migrations")
        .run(&mut connection)
        .await
        .context("cannot migrate the database")?;
    Ok(connection.close().await?)
}

/// Makes durable commits the default of the sessions that a pooler opens for the node.
pub async fn prepare_pooler(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut connection = connect(options).await?;
    within_deadline(sqlx::raw_sql(ROLE_DEFAULT).execute(&mut connection))
        .await
        .context("cannot turn synchronous_commit on for the database's user")?;
    Ok(connection.close().await?)
}

async fn connect(options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    within_deadline(options.connect()).await.with_context(|| {
        format!("cannot connect to the database at {}:{}", options.get_host(), options.get_port())
    })
}
