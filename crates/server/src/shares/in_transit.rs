//! Bounds the memory that large requests and answers take while their clients send or read them.

use crate::prelude::*;

/// Bodies that are being sent, by where each is in memory, since many clients can be sent the same one.
#[derive(new)]
pub struct InTransit {
    most_bytes: usize,
    #[new(default)]
    bodies: Mutex<Bodies>,
}

#[derive(Default)]
struct Bodies {
    holders: HashMap<usize, usize>,
    bytes: usize,
}

/// Counts a body until it is dropped.
pub struct Held {
    within: Arc<InTransit>,
    address: usize,
    bytes: usize,
}

impl InTransit {
    /// The last body to be let in may be of any size, so that no answer is too large to be had.
    pub fn hold(self: &Arc<Self>, address: usize, bytes: usize) -> Result<Held> {
        let mut bodies = self.bodies.lock();
        if !bodies.holders.contains_key(&address) {
            refuse_if(bodies.bytes >= self.most_bytes, Refusal::TooMuchInTransit)?;
            bodies.bytes += bytes;
        }
        *bodies.holders.entry(address).or_default() += 1;
        Ok(Held { within: self.clone(), address, bytes })
    }

    pub fn is_empty(&self) -> bool {
        self.bodies.lock().holders.is_empty()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut bodies = self.within.bodies.lock();
        let holders = bodies.holders.entry(self.address).or_default();
        *holders -= 1;
        if *holders == 0 {
            bodies.holders.remove(&self.address);
            bodies.bytes -= self.bytes;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_counts_once_until_its_last_reader_has_it() {
        let in_transit = Arc::new(InTransit::new(100));
        let (first, second) = (in_transit.hold(1, 500).unwrap(), in_transit.hold(1, 500).unwrap());
        drop(first);
        assert!(in_transit.hold(2, 1).is_err());
        drop(second);
        assert!(in_transit.hold(2, 1).is_ok() && in_transit.is_empty());
    }
}
