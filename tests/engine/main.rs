//! The engine's tests, through its public API. One binary, so that they link once.

mod ai;
mod support;
mod vectors;
