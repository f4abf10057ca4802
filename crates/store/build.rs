//! Has the queries checked against their descriptions in `.sqlx`, so that a build needs no database.

/// Set by `scripts/describe-sql`, which gives the build a database and so renews those descriptions.
const RENEW: &str = "SQLX_OFFLINE_DIR";

fn main() {
    println!("cargo::rerun-if-changed=../../migrations");
    println!("cargo::rerun-if-changed=.sqlx");
    println!("cargo::rerun-if-env-changed={RENEW}");
    // Otherwise the `DATABASE_URL` that someone has set for running the server would be used.
    if std::env::var_os(RENEW).is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
