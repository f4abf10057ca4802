//! PostgreSQL's log.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::ExitStatus;

use crate::data_dir::DataDir;
use crate::error::IoContext;
use crate::{Error, files};

const ROTATE_ABOVE_BYTES: u64 = 10 << 20;
const TAIL_BYTES: u64 = 16 << 10;
const TAIL_LINES: usize = 20;

/// The part of the log that one program writes.
#[derive(Debug)]
pub(crate) struct Log {
    path: PathBuf,
    start: u64,
}

impl Log {
    /// Returns the file for the program to append to as well.
    pub fn open(dir: &DataDir) -> Result<(Self, File), Error> {
        let path = dir.log();
        if fs::metadata(&path).is_ok_and(|log| log.len() > ROTATE_ABOVE_BYTES) {
            fs::rename(&path, path.with_extension("log.old")).context("rotate", &path)?;
        }
        let file = files::open_private(&path)?;
        let start = file.metadata().context("inspect", &path)?.len();
        Ok((Self { path, start }, file))
    }

    pub fn exited(&self, program: &'static str, status: ExitStatus) -> Error {
        Error::Exited { program, status, log: self.path.clone(), tail: self.tail() }
    }

    pub fn not_ready(&self, seconds: u64) -> Error {
        Error::NotReady { seconds, log: self.path.clone(), tail: self.tail() }
    }

    fn tail(&self) -> String {
        match self.last_bytes() {
            Ok(bytes) => {
                let text = String::from_utf8_lossy(&bytes);
                let lines: Vec<&str> = text.lines().collect();
                lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
            }
            Err(error) => format!("(unreadable: {error})"),
        }
    }

    fn last_bytes(&self) -> io::Result<Vec<u8>> {
        let mut file = File::open(&self.path)?;
        let from = file.metadata()?.len().saturating_sub(TAIL_BYTES).max(self.start);
        file.seek(SeekFrom::Start(from))?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
