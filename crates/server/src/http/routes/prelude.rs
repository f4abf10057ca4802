//! What every file of handlers uses.

pub use axum::Json;
pub use axum::http::StatusCode;
pub use model::access::Viewer;
pub use model::json::NoKeys;
pub use model::prelude::*;
pub use utoipa::IntoParams;
pub use utoipa_axum::routes;

pub use crate::admission::Caller;
use crate::app::App;
pub use crate::http::answer::{Page, Paging, Result, Written, page_bytes, page_size};
pub use crate::http::body::JsonBody;
pub use crate::http::extract::{Address, IdempotencyKey, LenientViewer, Path, Query, StrictViewer};

pub type Routes = utoipa_axum::router::OpenApiRouter<Arc<App>>;
pub type State = axum::extract::State<Arc<App>>;
/// An answer whose status says whether something new was made.
pub type Created<T> = Result<(StatusCode, Json<T>)>;
