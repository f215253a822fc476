//! The engine's tests, through its public API. One binary, so that they link once.

mod ai;
mod ai_building;
mod ai_chess;
mod brute_force;
mod chess;
mod combining;
mod dangers;
mod drops;
mod lab;
mod links;
mod manual;
mod opening;
mod paths;
mod properties;
mod random;
mod records;
mod refusals;
mod released;
mod robustness;
mod sgf;
mod support;
mod texts;
mod together;
mod variations;
mod vectors;
