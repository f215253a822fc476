//! The engine's tests, through its public API. One binary, so that they link once.

mod ai;
mod brute_force;
mod chess;
mod combining;
mod drops;
mod manual;
mod properties;
mod random;
mod refusals;
mod robustness;
mod support;
mod texts;
mod together;
mod vectors;
