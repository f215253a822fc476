//! The nodes that the chess search visits at a fixed depth. A change that only renames, tidies or
//! speeds up the code leaves every count as it is. One that means to change the play updates them.

use super::search::Search;
use super::{SearchOptions, Tuning};
use crate::play::Position;

const DEPTH: u32 = 9;
/// Never reached. It sets the size of the transposition table.
const NODE_LIMIT: u32 = 5_000_000;

const CHESS: &str = "size=8,home=2,pawn-steps=2,castling=yes";
const SHOGI: &str = "size=9,home=3,set=shogi";
const OWN: &str = "size=7,piece.X=mRcpR,piece.Y=gQcnN,piece.Z=NN,cost.X=4W,cost.Y=2W,cost.Z=4F";

/// Rules, a position, and its nodes.
#[rustfmt::skip]
const POSITIONS: [(&str, &str, u64); 10] = [
    (CHESS, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 13_998),
    (CHESS, "r3k2r/pp1nqpp1/2pb1n1p/3pP3/3P2b1/2NB1N2/PPQB1PPP/R3K2R b KQkq - 0 1", 11_845),
    (CHESS, "8/1P3k2/6p1/3pP2p/7P/5K2/p5P1/R7 w - d6 0 1", 13_235),
    ("size=9,atoms=retaliate", "2{bh}1k1s2/1wf1w1fw1/3{jg}5/4f4/3W1F3/9/1F2{HP}2W1/2W1W1F2/1{TN}2K1H2 w chess grace=1,1", 14_088),
    ("size=13,atoms=capture", "3c2k2{ab}3/2p2ppp2{fn}2/13/4w8/13/8f4/13/3F9/13/7W5/13/2{ZG}2PPP2P2/3R2K2Q3 b chess", 44_297),
    ("standard", "6{lw}2k2r6/7ppppp7/19/3{am}15/19/19/19/19/19/19/19/19/19/19/19/14{PG}4/19/7PPPPP7/5C3K3O5 w chess", 10_379),
    ("size=7,schedule=together,stones=30", "1r1k3/2wf3/7/3w3/2F4/3WW2/3K1N1 w together", 47_739),
    (OWN, "xyzkzyx/7/1p1p1p1/7/1P1P1P1/7/XYZKZYX w chess", 7_842),
    (SHOGI, "startpos", 6_239),
    (SHOGI, "ln1g3nl/1r2+Pkg2/p2p1ps1p/2p3p2/1p5P1/2P1S4/PP1P1PP1P/2GK3R1/LN3G1NL w BSbsp 1", 12_154),
];

fn nodes_of(rules: &str, text: &str) -> u64 {
    let position = Position::from_text(rules.parse().unwrap(), text).unwrap();
    let options = SearchOptions { nodes: Some(NODE_LIMIT), ..SearchOptions::default() };
    let mut search = Search::new(&position, Tuning::default(), &options, &|| 0.0).unwrap();
    search.context.level.depth = DEPTH;
    search.advance();
    let advice = search.advice().unwrap();
    assert_eq!(advice.depth, DEPTH, "{text}");
    advice.nodes
}

#[test]
fn the_search_visits_the_same_nodes() {
    let nodes = POSITIONS.map(|(rules, text, _)| nodes_of(rules, text));
    println!("{} nodes in all", nodes.iter().sum::<u64>());
    assert_eq!(nodes, POSITIONS.map(|(.., expected)| expected));
}
