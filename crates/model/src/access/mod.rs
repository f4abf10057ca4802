//! Who may see what, under which name, and who may play whom. The server gathers the facts, and
//! everything is decided here.

mod company;
mod gate;
mod people;
mod sight;
mod viewer;

pub use company::Company;
pub use gate::Gate;
pub use people::{Identity, People};
pub use sight::Sight;
pub use viewer::{AccessKey, Purpose, Viewer};
