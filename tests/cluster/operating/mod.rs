//! What `docs/operating.md` promises.

mod backup;
mod metrics;
mod settings;
mod tls;

const GUIDE: &str = include_str!("../../../docs/operating.md");
