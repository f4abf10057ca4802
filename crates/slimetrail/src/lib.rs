//! The rules of Slimetrail.
