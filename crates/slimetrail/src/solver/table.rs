//! The transposition table, which threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::keys::Key;

const NUMBER_BITS: u32 = 26;
/// The proof number of what cannot be proved.
pub(super) const NEVER: u32 = (1 << NUMBER_BITS) - 1;
/// Work is kept as a float with five bits of exponent and seven of fraction.
const WORK_SHIFT: u32 = 16;
const WORK_BIAS: u32 = 1f32.to_bits() >> WORK_SHIFT;
const MAX_WORK_CODE: u32 = (1 << (64 - 2 * NUMBER_BITS)) - 1;

/// How far a node is from being settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    /// The estimated effort to prove that the mover wins.
    pub win: u32,
    /// The estimated effort to prove that the mover loses.
    pub loss: u32,
    /// Roughly how many nodes have been spent on it.
    pub work: u32,
}

impl Numbers {
    pub fn settled(mover_wins: bool, work: u32) -> Self {
        let (win, loss) = if mover_wins { (0, NEVER) } else { (NEVER, 0) };
        Self { win, loss, work }
    }

    pub fn mover_wins(self) -> Option<bool> {
        (self.win == 0 || self.loss == 0).then_some(self.win == 0)
    }

    fn pack(self) -> u64 {
        let work = ((self.work.max(1) as f32).to_bits() >> WORK_SHIFT) - WORK_BIAS;
        let work = u64::from(work.min(MAX_WORK_CODE));
        (work << NUMBER_BITS | u64::from(self.loss)) << NUMBER_BITS | u64::from(self.win)
    }

    fn unpack(data: u64) -> Self {
        let work = (data >> (2 * NUMBER_BITS)) as u32;
        Self {
            win: data as u32 & NEVER,
            loss: (data >> NUMBER_BITS) as u32 & NEVER,
            work: f32::from_bits((work + WORK_BIAS) << WORK_SHIFT) as u32,
        }
    }
}

/// The half of a key that an entry holds. The other half picks the bucket.
pub(super) fn signature(key: Key) -> u64 {
    (key >> 64) as u64
}

/// The signature is stored XOR the data, so an entry torn by two writers matches no key.
#[derive(Default)]
struct Slot {
    sealed_signature: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.sealed_signature.load(Relaxed) ^ data, data)
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct Table(Vec<Bucket>);

impl Table {
    /// Takes no more memory than this many nodes can use.
    pub fn new(bytes: usize, nodes: u64) -> Self {
        let useful = usize::try_from(nodes / 2).unwrap_or(usize::MAX);
        let buckets = (bytes / size_of::<Bucket>()).min(useful).max(1);
        Self(std::iter::repeat_with(Bucket::default).take(buckets).collect())
    }

    fn bucket(&self, key: Key) -> &[Slot; 4] {
        &self.0[((u128::from(key as u64) * self.0.len() as u128) >> 64) as usize].0
    }

    pub fn get(&self, key: Key) -> Option<Numbers> {
        let mut entries = self.bucket(key).iter().map(Slot::read);
        entries.find(|entry| entry.0 == signature(key)).map(|(_, data)| Numbers::unpack(data))
    }

    /// A full bucket gives up the entry that took the least work. A result is never overwritten
    /// by another thread's older estimate of the same node.
    pub fn put(&self, key: Key, numbers: Numbers) {
        let bucket = self.bucket(key);
        let (mut target, mut least) = (&bucket[0], u64::MAX);
        for slot in bucket {
            let (found, data) = slot.read();
            if found == signature(key) {
                if Numbers::unpack(data).mover_wins().is_some() {
                    return;
                }
                target = slot;
                break;
            }
            // Work fills the highest bits.
            if data < least {
                (target, least) = (slot, data);
            }
        }
        let data = numbers.pack();
        target.data.store(data, Relaxed);
        target.sealed_signature.store(signature(key) ^ data, Relaxed);
    }
}
