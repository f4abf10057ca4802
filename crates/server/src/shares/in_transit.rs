//! Bounds the memory that large requests and answers take while their clients send or read them.

use bytes::Bytes;

use crate::prelude::*;

/// Which memory a body is in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Body {
    /// By its address, since many clients can be sent the same answer.
    Answer(usize),
    Unshared(u64),
}

impl Body {
    pub fn answer(bytes: &Bytes) -> Self {
        Self::Answer(bytes.as_ptr().addr())
    }

    pub fn unshared() -> Self {
        Self::Unshared(rand::random())
    }
}

#[derive(Default)]
pub struct InTransit(Mutex<Bodies>);

#[derive(Default)]
struct Bodies {
    holders: HashMap<Body, usize>,
    bytes: usize,
}

/// Counts a body until it is dropped.
pub struct Held {
    within: Arc<InTransit>,
    body: Body,
    bytes: usize,
}

impl InTransit {
    /// The last body to be let in may be of any size, so that no answer is too large to be had.
    pub fn hold(self: &Arc<Self>, body: Body, bytes: usize, most_bytes: usize) -> Result<Held> {
        let mut bodies = self.0.lock();
        if !bodies.holders.contains_key(&body) {
            refuse_if(bodies.bytes >= most_bytes, Refusal::TooMuchInTransit)?;
            bodies.bytes += bytes;
        }
        *bodies.holders.entry(body).or_default() += 1;
        Ok(Held { within: self.clone(), body, bytes })
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().holders.is_empty()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut bodies = self.within.0.lock();
        let holders = bodies.holders.entry(self.body).or_default();
        *holders -= 1;
        if *holders == 0 {
            bodies.holders.remove(&self.body);
            bodies.bytes -= self.bytes;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_counts_once_until_its_last_reader_has_it() {
        let (in_transit, report) = (Arc::<InTransit>::default(), Body::unshared());
        let hold = |body| in_transit.hold(body, 500, 100);
        let (first, second) = (hold(report).unwrap(), hold(report).unwrap());
        drop(first);
        assert!(hold(Body::unshared()).is_err());
        drop(second);
        assert!(hold(Body::unshared()).is_ok() && in_transit.is_empty());
    }
}
