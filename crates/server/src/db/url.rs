//! What a database URL means.

use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;

pub fn connect_options(url: &str) -> anyhow::Result<PgConnectOptions> {
    // The driver would take any scheme, and go on to look for a host.
    anyhow::ensure!(
        url.starts_with("postgres://") || url.starts_with("postgresql://"),
        "it must start with postgres://"
    );
    let options: PgConnectOptions = url.parse()?;
    // PgBouncer refuses connections that set `extra_float_digits`.
    Ok(options.application_name("edgewise").extra_float_digits(None).disable_statement_logging())
}
