//! Carries the driver's connections to the server, with TLS as the URL asks.
//!
//! The driver's own TLS trusts the system's roots beside the named ones, cannot read the
//! certificates that PostgreSQL's manual makes, and takes no other verifier. So the driver speaks
//! plainly to a Unix socket that serves only this process.

use std::net::ToSocketAddrs;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{io, process, thread};

use anyhow::anyhow;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpStream, UnixListener, UnixStream};

use super::tls::{Mode, Tls};
use super::verifier::distrust_in;

const SSL_REQUEST: [u8; 8] = [0, 0, 0, 8, 0x04, 0xd2, 0x16, 0x2f];
const LONGEST_FIRST_MESSAGE: usize = 64 << 10;
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);
const LONGEST_LOCAL_ANSWER: Duration = Duration::from_secs(1);
/// SQLSTATEs. After the first, the driver's pool tries again.
const CANNOT_CONNECT_NOW: &str = "57P03";
const UNABLE_TO_CONNECT: &str = "08001";

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

/// A connection that the server has taken, with its first message.
type Opened = (Box<dyn Stream>, Vec<u8>);

enum Failure {
    Unreachable(io::Error),
    /// With TLS instead of without, or the other way round, it may work.
    Declined(String),
    Final(anyhow::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        distrust_in(&error).map_or_else(|| Self::Final(error.into()), Self::Declined)
    }
}

pub struct Relay {
    pub host: String,
    pub port: u16,
    pub patience: Option<Duration>,
    pub tls: Tls,
}

impl Relay {
    /// Returns the directory of its socket. It has a thread of its own, so that reading
    /// certificates holds up no player.
    pub fn start(self) -> io::Result<PathBuf> {
        let directory = socket_directory()?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let path = directory.join(format!(".s.PGSQL.{}", self.port));
        let (report, bound) = mpsc::channel();
        let run = async move {
            match UnixListener::bind(path) {
                Ok(listener) => {
                    let _ = report.send(Ok(()));
                    self.serve(listener).await;
                }
                Err(error) => drop(report.send(Err(error))),
            }
        };
        thread::Builder::new()
            .name("database-relay".into())
            .spawn(move || runtime.block_on(run))?;
        bound.recv().map_err(io::Error::other)?.map(|()| directory)
    }

    async fn serve(self, listener: UnixListener) {
        let relay = Arc::new(self);
        loop {
            match listener.accept().await {
                // Any other process would get the use of our client certificate.
                Ok((driver, _)) if !is_this_process(&driver) => {}
                Ok((driver, _)) => drop(tokio::spawn(relay.clone().carry(driver))),
                Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await,
            }
        }
    }

    async fn carry(self: Arc<Self>, mut driver: UnixStream) -> io::Result<()> {
        let startup = read_sized(&mut driver).await?;
        let opened = tokio::select! {
            opened = self.open(&startup) => opened,
            () = tokio::time::sleep(self.patience.unwrap_or(Duration::MAX)) => {
                Err(Failure::Final(anyhow!("connect_timeout has passed")))
            }
            _gave_up = driver.read_u8() => return Ok(()),
        };
        let (server, greeting) = match opened {
            Ok(opened) => opened,
            Err(failure) => return driver.write_all(&error_message(failure)).await,
        };
        driver.write_all(&greeting).await?;
        let (mut from_driver, mut to_driver) = driver.split();
        let (mut from_server, mut to_server) = tokio::io::split(server);
        // Waiting for both ends to close would keep a connection to a silent server for good.
        tokio::select! {
            ended = tokio::io::copy(&mut from_driver, &mut to_server) => ended.map(drop),
            ended = tokio::io::copy(&mut from_server, &mut to_driver) => ended.map(drop),
        }
    }

    async fn open(&self, startup: &[u8]) -> Result<Opened, Failure> {
        let (mode, with_tls) = (self.tls.mode, self.tls.mode >= Mode::Prefer);
        let first_cause = match self.attempt(with_tls, startup).await {
            Err(Failure::Declined(cause)) if matches!(mode, Mode::Allow | Mode::Prefer) => cause,
            settled => return settled,
        };
        match self.attempt(!with_tls, startup).await {
            Ok(opened) if with_tls => {
                tracing::warn!(cause = first_cause, "sslmode=prefer has connected without TLS");
                Ok(opened)
            }
            Err(Failure::Declined(cause)) if cause != first_cause => {
                Err(Failure::Declined(format!("{first_cause}; then {cause}")))
            }
            settled => settled,
        }
    }

    async fn attempt(&self, with_tls: bool, startup: &[u8]) -> Result<Opened, Failure> {
        let tcp =
            TcpStream::connect((&*self.host, self.port)).await.map_err(Failure::Unreachable)?;
        tcp.set_nodelay(true)?;
        let mut server = if with_tls { self.secure(tcp).await? } else { Box::new(tcp) };
        server.write_all(startup).await?;
        server.flush().await?;
        let greeting = [vec![server.read_u8().await?], read_sized(&mut server).await?].concat();
        match refusal_of_access(&greeting) {
            Some(cause) => Err(Failure::Declined(cause)),
            None => Ok((server, greeting)),
        }
    }

    async fn secure(&self, mut tcp: TcpStream) -> Result<Box<dyn Stream>, Failure> {
        tcp.write_all(&SSL_REQUEST).await?;
        match tcp.read_u8().await? {
            b'S' => {
                let (connector, name) = self.tls.connector().map_err(Failure::Final)?;
                Ok(Box::new(connector.connect(name, tcp).await?))
            }
            b'N' if self.tls.mode < Mode::Require => Ok(Box::new(tcp)),
            _ => Err(Failure::Final(anyhow!("the server does not offer TLS"))),
        }
    }
}

/// Whether the server is on this machine and says that it has no TLS. It then needs no relay, which
/// costs a move some CPU. See `docs/performance.md`.
pub fn is_local_without_tls(host: &str, port: u16) -> bool {
    use std::io::{Read, Write};
    let ask = || -> io::Result<bool> {
        let addresses: Vec<_> = (host, port).to_socket_addrs()?.collect();
        if !addresses.iter().all(|address| address.ip().is_loopback()) {
            return Ok(false);
        }
        let (mut server, mut answer) = (std::net::TcpStream::connect(&addresses[..])?, [0]);
        server.set_read_timeout(Some(LONGEST_LOCAL_ANSWER))?;
        server.write_all(&SSL_REQUEST)?;
        server.read_exact(&mut answer).map(|()| answer == *b"N")
    };
    ask().unwrap_or(false)
}

/// On Linux the socket's name is abstract: it needs no writable disk, and leaves nothing behind.
fn socket_directory() -> io::Result<PathBuf> {
    let name = format!("edgewise-{}", hex::encode(rand::random::<[u8; 8]>()));
    if cfg!(target_os = "linux") {
        return Ok(format!("\0{name}").into());
    }
    let directory = std::env::temp_dir().join(name);
    std::fs::create_dir(&directory).map(|()| directory)
}

fn is_this_process(peer: &UnixStream) -> bool {
    peer.peer_cred().is_ok_and(|peer| peer.pid() == Some(process::id() as i32))
}

/// Reads a message of PostgreSQL's protocol from its length on. The length counts itself.
async fn read_sized(stream: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let length = stream.read_u32().await?;
    if !(4..=LONGEST_FIRST_MESSAGE).contains(&(length as usize)) {
        return Err(io::Error::other("the server does not speak PostgreSQL's protocol"));
    }
    let mut message = length.to_be_bytes().to_vec();
    message.resize(length as usize, 0);
    stream.read_exact(&mut message[4..]).await?;
    Ok(message)
}

/// The text of an error by which `pg_hba.conf` (class 28) or a pooler (08) turns a connection away.
fn refusal_of_access(message: &[u8]) -> Option<String> {
    let fields = message.strip_prefix(b"E")?[4..].split(|&byte| byte == 0);
    let field = |tag: &[u8]| fields.clone().find_map(|field| field.strip_prefix(tag));
    field(b"C28").or(field(b"C08"))?;
    field(b"M").map(|text| String::from_utf8_lossy(text).into())
}

/// An ErrorResponse, which is the only way to give the driver a cause.
fn error_message(failure: Failure) -> Vec<u8> {
    let (state, cause) = match failure {
        Failure::Unreachable(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
            (CANNOT_CONNECT_NOW, error.to_string())
        }
        Failure::Unreachable(error) => (UNABLE_TO_CONNECT, error.to_string()),
        Failure::Declined(cause) => (UNABLE_TO_CONNECT, cause),
        Failure::Final(error) => (UNABLE_TO_CONNECT, format!("{error:#}")),
    };
    let fields = format!("SFATAL\0VFATAL\0C{state}\0M{}\0\0", cause.replace('\0', " "));
    [b"E", &(fields.len() as u32 + 4).to_be_bytes()[..], fields.as_bytes()].concat()
}
