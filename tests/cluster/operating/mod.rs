//! What `docs/operating.md` promises.

mod backup;
mod durability;
mod metrics;
mod settings;
mod tls;

const GUIDE: &str = include_str!("../../../docs/operating.md");
