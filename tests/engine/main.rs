//! The engine's tests, through its public API. One binary, so that they link once.

mod ai;
mod ai_building;
mod ai_character;
mod ai_chess;
mod ai_engine;
mod ai_go;
mod ai_lines;
#[cfg(feature = "own-pieces")]
mod betza;
mod brute_force;
mod castling;
mod chance;
mod chess;
mod chess_texts;
mod combining;
mod dangers;
mod drops;
mod lab;
mod links;
mod manual;
mod opening;
#[cfg(feature = "own-pieces")]
mod own_pieces;
mod paths;
#[cfg(feature = "own-pieces")]
mod play_and_look;
mod prerequisites;
mod properties;
mod random;
mod records;
#[cfg(feature = "own-pieces")]
mod refusals;
mod released;
mod robustness;
mod sgf;
mod sgf_loose;
#[cfg(feature = "own-pieces")]
mod shogi;
mod support;
mod texts;
mod together;
mod tournament;
mod variations;
mod vectors;
