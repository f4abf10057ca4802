//! What `docs/operating.md` promises.

mod backup;
mod metrics;
mod settings;

const GUIDE: &str = include_str!("../../../docs/operating.md");
