//! What `docs/operating.md` and the guides beside it promise.

mod backup;
mod backup_tls;
mod compose;
mod contents;
mod daily_backups;
mod durability;
mod metrics;
mod settings;
mod shell;
mod tls;
mod upgrade;

const GUIDE: &str = include_str!("../../../docs/operating.md");
