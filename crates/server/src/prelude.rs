//! What nearly every service uses. The services that one depends on are always imported by name.

pub use std::collections::{HashMap, HashSet};
pub use std::time::{Duration, Instant};

pub use derive_new::new;
pub use model::access::Viewer;
pub use model::matches::{Action, Command, Match, Names, Receipt, Timeline};
pub use model::prelude::*;
pub use parking_lot::Mutex;
pub use store::Database;
pub use tokio::sync::Notify;

pub use crate::ids::new_id;
