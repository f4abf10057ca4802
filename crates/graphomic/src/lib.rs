//! The rules of Graphomic.
