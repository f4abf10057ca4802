//! A backup of a database that demands TLS and a password.

use std::fs;

use private_postgres::{Cluster, Options};

use super::shell::Shell;
use crate::support::{Database, reserve_port};

/// Runs once the cluster exists, and gives its files to the cluster's owner.
const DEMAND_TLS: &str = r#"
for name in server other; do
    openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost \
        -out $name.crt -keyout $name.key
done
cluster=$EDGEWISE_DATA_DIR/postgres
echo 'hostssl all all all scram-sha-256' >"$cluster/pg_hba.conf"
echo 'ssl = on' >>"$cluster/postgresql.conf"
chmod 600 server.key
chown "$(ls -nd "$cluster" | awk '{print $3}')" server.crt server.key
cp -p server.crt server.key "$cluster"
"#;

#[tokio::test]
async fn the_url_s_checks_hold_and_its_password_is_on_no_command_line() {
    let (shell, reserved) = (Shell::new(), reserve_port());
    let port = reserved.local_addr().unwrap().port();
    let options =
        Options { data_dir: shell.data_dir(), tcp_port: Some(port), ..Options::default() };
    let cluster = Cluster::start(&options).unwrap();
    let db = Database { url: cluster.url("postgres") };
    db.execute("ALTER ROLE edgewise PASSWORD 'hunter2@#'").await;
    cluster.stop();
    shell.ok(DEMAND_TLS).await;
    let _cluster = Cluster::start(&options).unwrap();

    let record = r#"echo "$real $*" >>arguments"#;
    shell.install_postgres("bin", 99, &[("psql", record), ("pg_dump", record)]);
    let back_up = |variable: &str, password: &str, query: &str| {
        let url = format!("postgres://edgewise{password}@localhost:{port}/postgres?{query}");
        format!("{variable} DATABASE_URL='{url}' edgewise backup file --postgres-bin bin")
    };
    let (right, checked) = (":hunter2%40#", "sslmode=verify-full&sslrootcert=server.crt");
    let mut said = shell.ok(&back_up("", right, checked)).await;
    said += &shell.ok(&back_up("", "", &format!("password=hunter2%40#&{checked}"))).await;
    said += &shell.ok(&back_up("PGPASSWORD=hunter2@#", "", checked)).await;
    said += &shell.ok(&back_up("SSL_CERT_FILE=server.crt", right, "sslrootcert=system")).await;
    for (command, cause) in [
        (back_up("", ":hunter2", checked), "password authentication failed"),
        (back_up("", right, &checked.replace("server", "other")), "verify failed"),
        (back_up("SSL_CERT_FILE=other.crt", right, "sslrootcert=system"), "verify failed"),
    ] {
        said += &shell.refused(&command, cause).await;
    }
    said += &fs::read_to_string(shell.path("arguments")).unwrap();
    assert!(said.contains("pg_dump --no-password") && !said.contains("hunter2"), "{said}");
}
