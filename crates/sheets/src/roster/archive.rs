//! Unpacking an xlsx or ods file within limits, whatever its zip directory claims.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::workbook::{not_a_workbook, too_large};
use super::{MAX_BYTES, MAX_UNPACKED_BYTES, Result, RosterFault};

/// The workbook reader copies a font or format into each style that uses it, so its memory grows
/// with the square of this part. Styles only tell dates from numbers, and larger ones are left out.
const LARGEST_STYLES_BYTES: u64 = 64 << 10;

/// Copies the archive without compression, so that nothing read from the copy can expand.
pub fn unpack(bytes: &[u8]) -> Result<Vec<u8>> {
    // Entries can overlap, and so have the same bytes read many times.
    let packed = Budget::new(4 * MAX_BYTES);
    let unpacked = Budget::new(MAX_UNPACKED_BYTES);
    copy_entries(packed.meter(Cursor::new(bytes)), &unpacked).map_err(|error| {
        if unpacked.is_overdrawn() {
            too_large()
        } else if error.to_string().contains("larger than its declared") {
            // The zip library stops an entry at its claimed size, and says so only in words.
            RosterFault::WorkbookLargerThanDeclared.into()
        } else {
            not_a_workbook(error)
        }
    })
}

fn copy_entries(source: impl Read + Seek, unpacked: &Budget) -> io::Result<Vec<u8>> {
    let mut archive = ZipArchive::new(source)?;
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = entry.name()?.to_string();
        copy.start_file(&name, stored)?;
        let size = io::copy(&mut unpacked.meter(entry), &mut copy)?;
        if size > LARGEST_STYLES_BYTES && name.to_lowercase().contains("styles.xml") {
            copy.abort_file()?;
        }
    }
    Ok(copy.finish()?.into_inner())
}

/// A number of bytes that may be handled.
pub struct Budget(Cell<Option<usize>>);

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self(Cell::new(Some(bytes)))
    }

    pub fn spend(&self, bytes: usize) {
        self.0.set(self.0.get().and_then(|left| left.checked_sub(bytes)));
    }

    pub fn is_overdrawn(&self) -> bool {
        self.0.get().is_none()
    }

    pub fn meter<R>(&self, inner: R) -> Metered<'_, R> {
        Metered { inner, budget: self }
    }
}

/// A reader that fails once its budget is overdrawn.
pub struct Metered<'a, R> {
    inner: R,
    budget: &'a Budget,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        self.budget.spend(count);
        if self.budget.is_overdrawn() { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(count) }
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.inner.seek(position)
    }
}
