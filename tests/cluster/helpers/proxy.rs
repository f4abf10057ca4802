//! A loopback proxy between nodes and their database, which fails on demand.

use std::io;
use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::postgres::PgConnectOptions;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio::sync::oneshot;
use tokio_util::either::Either;
use tokio_util::sync::CancellationToken;

use crate::support::{Database, PATIENCE};

/// Only a statement that stores events holds this.
const EVENT: &[u8] = br#""type":""#;
/// PostgreSQL's message that it is ready again, and outside any transaction.
const READY: &[u8] = b"Z\0\0\0\x05I";

type Upstream = Either<TcpStream, UnixStream>;

pub struct Proxy {
    /// The database, by way of this proxy.
    pub db: Database,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    fate: Fate,
    trap: Option<oneshot::Sender<Commit>>,
}

/// Shared by the connections made between one repair and the next.
#[derive(Clone, Default)]
struct Fate {
    severed: CancellationToken,
    silenced: CancellationToken,
}

impl Proxy {
    pub async fn to(database: &Database) -> Self {
        let target: PgConnectOptions = database.url.parse().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (user, name) = (target.get_username(), target.get_database().unwrap());
        let url =
            format!("postgres://{user}@{}/{name}?sslmode=disable", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        tokio::spawn(async move {
            loop {
                let (node, _) = listener.accept().await.unwrap();
                let fate = shared.lock().fate.clone();
                tokio::spawn(carry(node, target.clone(), fate, shared.clone()));
            }
        });
        Self { db: Database { url }, state }
    }

    /// Closes every connection, and new ones until the repair.
    pub fn sever(&self) {
        self.state.lock().fate.severed.cancel();
    }

    /// Leaves connections open but unanswered, as a machine that has lost power would.
    pub fn silence(&self) {
        self.state.lock().fate.silenced.cancel();
    }

    /// New connections work again. Those that were silenced stay so.
    pub fn repair(&self) {
        self.state.lock().fate = Fate::default();
    }

    /// Holds back the next statement that stores events.
    pub fn trap_commit(&self) -> impl Future<Output = Commit> + use<> {
        let (trap, caught) = oneshot::channel();
        self.state.lock().trap = Some(trap);
        async { tokio::time::timeout(PATIENCE, caught).await.expect("no commit came").unwrap() }
    }
}

/// A commit on its way to the database. The node never gets an answer to it.
pub struct Commit {
    node: Option<TcpStream>,
    database: Upstream,
    statement: Vec<u8>,
}

impl Commit {
    pub fn hang_up_on_node(&mut self) {
        self.node = None;
    }

    /// Returns once the database has committed the statement, or refused it.
    pub async fn deliver(&mut self) {
        self.database.write_all(&self.statement).await.unwrap();
        let mut answer = Vec::new();
        while !answer.ends_with(READY) {
            assert_ne!(self.database.read_buf(&mut answer).await.unwrap(), 0);
        }
    }
}

async fn carry(
    mut node: TcpStream,
    target: PgConnectOptions,
    fate: Fate,
    state: Arc<Mutex<State>>,
) -> io::Result<()> {
    tokio::select! {
        biased;
        () = fate.severed.cancelled() => {}
        () = fate.silenced.cancelled() => {
            tokio::io::copy(&mut node, &mut tokio::io::sink()).await?;
        }
        trapped = relay(&mut node, &target, &state) => {
            let (trap, database, statement) = trapped?;
            let _ = trap.send(Commit { node: Some(node), database, statement });
        }
    }
    Ok(())
}

/// Copies both ways until a commit is trapped, or either side closes.
async fn relay(
    node: &mut TcpStream,
    target: &PgConnectOptions,
    state: &Mutex<State>,
) -> io::Result<(oneshot::Sender<Commit>, Upstream, Vec<u8>)> {
    node.set_nodelay(true)?;
    let mut database = connect(target).await?;
    let (mut up, mut down) = (Vec::with_capacity(1 << 16), Vec::with_capacity(1 << 16));
    loop {
        let read = tokio::select! {
            read = node.read_buf(&mut up) => read?,
            read = database.read_buf(&mut down) => read?,
        };
        if read == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let holds_event = || up.windows(EVENT.len()).any(|bytes| bytes == EVENT);
        if let Some(trap) = state.lock().trap.take_if(|_| holds_event()) {
            return Ok((trap, database, up));
        }
        database.write_all(&up).await?;
        node.write_all(&down).await?;
        up.clear();
        down.clear();
    }
}

async fn connect(target: &PgConnectOptions) -> io::Result<Upstream> {
    let port = target.get_port();
    if let Some(directory) = target.get_socket() {
        let path = directory.join(format!(".s.PGSQL.{port}"));
        return UnixStream::connect(path).await.map(Either::Right);
    }
    let stream = TcpStream::connect((target.get_host(), port)).await?;
    stream.set_nodelay(true)?;
    Ok(Either::Left(stream))
}
