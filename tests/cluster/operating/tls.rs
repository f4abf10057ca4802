//! Database URLs, against a PostgreSQL with TLS. `psql` is asked about each one too.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::process::Stdio;

use private_postgres::{Cluster, Options};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use Verdict::{Encrypted, Plain, Refused};

use crate::helpers::open_directory;
use crate::support::{Database, Node, PATIENCE, eventually, reserve_port};

const GUIDE: &str = include_str!("../../../docs/database.md");
const ACCESS: &str = "local all all trust
hostssl all certified all cert
hostssl all secretive all scram-sha-256
hostssl all tls_only,edgewise all trust
hostnossl all plain_only,edgewise all trust
";
const UNTRUSTED: Verdict = Refused("not signed by a trusted root");

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Encrypted,
    Plain,
    /// With part of the cause.
    Refused(&'static str),
}

struct Rig {
    cluster: Cluster,
    admin: Database,
    port: u16,
    files: TempDir,
}

impl Rig {
    async fn start() -> Self {
        let (files, reserved) = (open_directory(), reserve_port());
        let mut shell = Command::new("sh");
        let made = shell.args(["-c", include_str!("certificates.sh")]).current_dir(&files).output();
        let made = made.await.unwrap();
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));

        let port = reserved.local_addr().unwrap().port();
        let data_dir = files.path().join("data");
        let options = Options { data_dir, tcp_port: Some(port), ..Options::default() };
        let cluster = Cluster::start(&options).unwrap_or_else(|error| panic!("{error}"));
        let socket = cluster.socket_dir().display();
        let url = format!("postgres://edgewise@localhost:{port}/postgres?host={socket}");
        let rig = Self { admin: Database { url }, cluster, port, files };
        for role in ["certified", "secretive", "tls_only", "plain_only"] {
            rig.admin.execute(&format!("CREATE USER {role} SUPERUSER PASSWORD 'a+b#c'")).await;
        }
        rig
    }

    /// Has PostgreSQL turn TLS on, with the certificate of this name.
    async fn present(&self, name: &str) {
        let sql = sqlx::query_scalar("SHOW data_directory");
        let data: String = sql.fetch_one(&mut self.admin.connect().await).await.unwrap();
        let owner = fs::metadata(&data).unwrap().uid();
        fs::write(format!("{data}/pg_hba.conf"), ACCESS).unwrap();
        let [chain, key] = ["crt", "key"].map(|ending| format!("{name}.{ending}"));
        for (setting, file) in [("ca", "root.crt"), ("key", &key), ("cert", &chain)] {
            fs::copy(self.files.path().join(file), format!("{data}/{file}")).unwrap();
            chown(format!("{data}/{file}"), Some(owner), None).unwrap();
            self.admin.execute(&format!("ALTER SYSTEM SET ssl_{setting}_file = '{file}'")).await;
        }
        self.set("ssl", "on").await;
        self.await_setting("ssl_cert_file", &chain).await;
    }

    async fn set(&self, setting: &str, value: &str) {
        self.admin.execute(&format!("ALTER SYSTEM SET {setting} = '{value}'")).await;
        self.admin.execute("SELECT pg_reload_conf()").await;
        self.await_setting(setting, value).await;
    }

    async fn await_setting(&self, setting: &str, value: &str) {
        let sql = format!("SELECT (current_setting('{setting}') = '{value}')::integer::bigint");
        eventually(setting, async || (self.admin.count(&sql).await == 1).then_some(())).await;
    }

    /// A case is any `VARIABLE=value` words, and then a URL or its query. Returns the URL.
    fn prepare(&self, command: &mut Command, case: &str) -> String {
        command.env_clear().current_dir(&self.files).env("HOME", "bare");
        // To both programs, this makes our root one of the system's.
        command.env("SSL_CERT_FILE", "root.crt");
        let mut words: Vec<_> = case.split(' ').collect();
        let last = words.pop().unwrap();
        command.envs(words.iter().map(|word| word.split_once('=').unwrap()));
        let url = match last.contains("://") {
            true => last.into(),
            false => format!("postgres://edgewise@localhost:{{port}}/postgres?{last}"),
        };
        let socket = self.cluster.socket_dir().to_str().unwrap();
        url.replace("{port}", &self.port.to_string()).replace("{socket}", socket)
    }

    /// What the program printed, if it succeeded.
    async fn run(&self, program: &str, flags: &[&str], case: &str) -> Option<String> {
        let mut command = Command::new(self.cluster.bin_dir().join(program));
        let url = self.prepare(&mut command, case);
        let output = command.args(flags).args(["-w", "-d", &url]).output().await.unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    async fn psql_encrypts(&self, case: &str) -> Option<bool> {
        let sql = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
        self.run("psql", &["-XAtc", sql], case).await.map(|answer| answer == "t\n")
    }

    async fn assert_server(&self, case: &str, expected: Verdict) {
        let others = "FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                      WHERE backend_type = 'client backend' AND application_name <> ''";
        let count =
            async |which| self.admin.count(&format!("SELECT count(*) {others} {which}")).await;
        eventually("no sessions", async || (count("").await == 0).then_some(())).await;

        let mut command = Node::command();
        let url = self.prepare(&mut command, case);
        command.env("DATABASE_URL", url).args(["serve", "--listen", "127.0.0.1:0"]);
        let mut node = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(node.stdout.take().unwrap()).lines();
        let listening = tokio::time::timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap();
        if listening.is_some() {
            let verdict = match (count("AND ssl").await, count("AND NOT ssl").await) {
                (1.., 0) => Encrypted,
                (0, 1..) => Plain,
                mixed => panic!("{case}: sessions with and without TLS: {mixed:?}"),
            };
            return assert_eq!(verdict, expected, "{case}");
        }
        let said = String::from_utf8(node.wait_with_output().await.unwrap().stderr).unwrap();
        assert!(matches!(expected, Refused(cause) if said.contains(cause)), "{case}: {said}");
        assert!(!said.contains("hunter2"), "{said}");
    }

    async fn assert_both(&self, cases: &[(&str, Verdict)]) {
        for &(case, expected) in cases {
            let encrypts = (!matches!(expected, Refused(_))).then_some(expected == Encrypted);
            assert_eq!(self.psql_encrypts(case).await, encrypts, "psql: {case}");
            self.assert_server(case, expected).await;
        }
    }
}

#[tokio::test]
async fn a_url_means_what_it_means_to_psql_or_is_refused() {
    let rig = Rig::start().await;
    without_tls(&rig).await;
    rig.present("leaf").await;
    modes_and_roots(&rig).await;
    accounts(&rig).await;
    what_cannot_be_done_is_refused(&rig).await;
    the_guide_s_url_serves_pg_dump_too(&rig).await;
    #[cfg(target_os = "linux")]
    the_relay_serves_no_other_process(&rig).await;
    other_sound_certificates(&rig).await;
    unsound_certificates(&rig).await;
}

async fn without_tls(rig: &Rig) {
    rig.assert_both(&[
        ("", Plain),
        ("sslmode=require", Refused("does not offer TLS")),
        ("postgres://edgewise@:{port}/postgres?host={socket}&sslmode=verify-full", Plain),
    ])
    .await;
}

async fn modes_and_roots(rig: &Rig) {
    rig.assert_both(&[
        ("", Encrypted),
        ("sslmode=disable", Plain),
        ("sslmode=allow", Plain),
        ("sslmode=allow&user=tls_only", Encrypted),
        ("user=plain_only", Plain),
        ("sslrootcert=other.crt", Plain),
        ("sslrootcert=other.crt&user=tls_only", UNTRUSTED),
        ("sslmode=require", Encrypted),
        ("sslmode=require&user=plain_only", Refused("pg_hba.conf")),
        ("sslmode=require&sslrootcert=other.crt", UNTRUSTED),
        ("HOME=wrong sslmode=require", UNTRUSTED),
        ("sslmode=verify-ca&sslrootcert=root.crt&host=127.0.0.1", Encrypted),
        ("sslmode=verify-full&sslrootcert=root.crt&host=127.0.0.1", Refused("host name")),
        ("sslmode=verify-full&sslrootcert=both.crt&ssl_max_protocol_version=TLSv1.2", Encrypted),
        ("sslmode=verify-full&sslrootcert=other.crt", UNTRUSTED),
        ("sslmode=verify-full", Refused(".postgresql/root.crt does not exist")),
        ("HOME=home sslmode=verify-full", Encrypted),
        ("PGSSLMODE=verify-ca PGSSLROOTCERT=other.crt ", UNTRUSTED),
        ("PGSSLMODE=verify-ca sslmode=disable", Plain),
        ("PGSSLMODE=verify_full ", Refused("PGSSLMODE")),
    ])
    .await;
    // libpq has had `system` only since version 16.
    rig.assert_server("sslrootcert=system", Encrypted).await;
    rig.assert_server("SSL_CERT_FILE=other.crt sslrootcert=system", UNTRUSTED).await;
    rig.assert_server("sslrootcert=system&sslmode=require", Refused("verify-full")).await;
}

async fn accounts(rig: &Rig) {
    rig.assert_both(&[
        ("user=certified&sslcert=client.crt&sslkey=client.key", Encrypted),
        ("HOME=home user=certified", Encrypted),
        ("user=certified", Refused("client certificate")),
        ("user=certified&sslcert=client.crt&sslkey=open.key", Refused("0600")),
        ("user=secretive&password=a+b#c&connect_timeout=60", Encrypted),
        ("HOME=home user=secretive", Encrypted),
        ("PGPASSWORD=a+b#c user=secretive", Encrypted),
        ("user=secretive&password=hunter2", Refused("password authentication failed")),
    ])
    .await;
}

async fn what_cannot_be_done_is_refused(rig: &Rig) {
    rig.assert_both(&[
        ("ssl-mode=require", Refused("`ssl-mode`")),
        ("sslmode=", Refused("sslmode")),
        ("channel_binding=require", Refused("channel_binding")),
        ("postgres://edgewise:hunter2%@localhost:{port}", Refused("%25")),
    ])
    .await;
    for (case, cause) in [
        ("sslmode=require&sslrootcert=missing.crt", "missing.crt does not exist"),
        ("host=localhost,127.0.0.1", "several hosts"),
        ("PGSSLCRL=root.crl ", "PGSSLCRL is not supported"),
        ("postgres://edgewise:a@hunter2@localhost:{port}", "%40"),
    ] {
        rig.assert_server(case, Refused(cause)).await;
    }
}

async fn the_guide_s_url_serves_pg_dump_too(rig: &Rig) {
    let url = GUIDE.split_once("DATABASE_URL='").unwrap().1.split_once('\'').unwrap().0;
    let url = url.replace("USER:PASSWORD@HOST/DATABASE", "tls_only@localhost:{port}/postgres");
    let url = url.replace("/etc/edgewise/", "");
    rig.assert_server(&url, Encrypted).await;
    let dump = rig.run("pg_dump", &["--schema-only"], &url).await.unwrap();
    assert!(dump.contains("CREATE TABLE public.events"));
}

#[cfg(target_os = "linux")]
async fn the_relay_serves_no_other_process(rig: &Rig) {
    let _node = Node::start(&Database { url: rig.cluster.url("postgres") }).await;
    let (sockets, file) =
        (fs::read_to_string("/proc/net/unix").unwrap(), format!("/.s.PGSQL.{}", rig.port));
    let mut directories = sockets.split_whitespace().filter_map(|it| it.strip_suffix(&file));
    let relay = directories.find(|it| it.starts_with("@edgewise-")).unwrap();
    let mut psql = Command::new(rig.cluster.bin_dir().join("psql"));
    psql.env_clear().args(["-Xlw", "-U", "edgewise", "-h", relay, "-p", &rig.port.to_string()]);
    let said = String::from_utf8(psql.output().await.unwrap().stderr).unwrap();
    assert!(said.contains("closed the connection"), "{said}");
}

async fn other_sound_certificates(rig: &Rig) {
    rig.present("self").await;
    rig.assert_both(&[
        ("", Encrypted),
        ("sslmode=verify-full&sslrootcert=self.crt", Encrypted),
        ("sslmode=verify-full&sslrootcert=root.crt", UNTRUSTED),
    ])
    .await;
    rig.present("chained").await;
    rig.assert_both(&[
        ("sslmode=verify-full&sslrootcert=root.crt", Encrypted),
        ("sslmode=verify-full&sslrootcert=intermediate.crt", UNTRUSTED),
    ])
    .await;
    rig.present("modern").await;
    let full = "PGSSLMODE=verify-full PGSSLROOTCERT=root.crt PGHOSTADDR=127.0.0.1";
    rig.assert_both(&[
        (&format!("{full} host=127.0.0.1"), Encrypted),
        (&format!("{full} host=one.DB.example"), Encrypted),
        (&format!("{full} host=one.two.db.example"), Refused("host name")),
        (&format!("{full} host=localhost"), Refused("host name")),
        (&format!("{full} sslrootcert=other.crt&host=127.0.0.1"), UNTRUSTED),
    ])
    .await;
}

async fn unsound_certificates(rig: &Rig) {
    for (name, verdict) in [
        ("forged", UNTRUSTED),
        ("below-leaf", UNTRUSTED),
        ("too-deep", UNTRUSTED),
        ("for-clients", Refused("not meant for a TLS server")),
        ("strange", Refused("1.2.3.4")),
        ("trespasser", Refused("2.5.29.30")),
        ("expired", Refused("expired")),
    ] {
        rig.present(name).await;
        rig.assert_both(&[("sslmode=verify-ca&sslrootcert=root.crt", verdict)]).await;
    }
}
