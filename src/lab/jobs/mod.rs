//! Experiments that run in short time slices, as the page's worker runs them.
//!
//! The page sends a [`Request`]. The [`Runner`] works on it briefly and answers with its [`Findings`] so far, and the
//! page sends the request again for as long as it wants more.

mod findings;
mod request;
mod runner;

pub use findings::Findings;
pub use request::Request;
pub use runner::{Runner, sample_findings};
