//! Both games through HTTP and the socket, on one node.

#[path = "../support/mod.rs"]
mod support;

mod readme;
