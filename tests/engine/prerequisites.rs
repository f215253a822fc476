use gochess::{Challenger, Game, GameId, Kind, Players, Rules, Trial};

use crate::ai::advise;
use crate::support::*;

#[test]
fn a_piece_needs_its_prerequisites_on_the_board_and_inputs_count() {
    let with = |units| setup("size=8,needs.Q=R+B", &format!("K@h1 k@h8 {units}"), "w combine");
    expect(&with("R@a2 B@a3"), "a2+a3=Q@a2", "legal");
    expect(&with("R@a2 O@a3 B@d1"), "a2+a3=Q@a2", "legal");
    let lacking = with("R@a2 O@a3 b@d8");
    expect(&lacking, "a2+a3=Q@a2", "missing-prerequisite");
    assert_eq!(codes(lacking.missing_for(Kind::Queen).iter()), "B");
    assert!(!lacking.buildable_now().contains(Kind::Queen));
}

#[test]
fn it_holds_beside_the_ladder_and_not_for_promotion() {
    let rules = "size=8,needs.R3=N,build-order=ladder,promotion=any";
    let stones = "K@h1 k@h6 W@a1 W@a2 W@a3";
    expect(&setup(rules, &format!("{stones} G@e1"), "w combine"), "a1+a2+a3=H@a1", "legal");
    let rook = "a1+a2+a3=R3@a1";
    expect(&setup(rules, &format!("{stones} G@e1"), "w combine"), rook, "missing-prerequisite");
    expect(&setup(rules, "K@h1 k@h6 P@a7", "w chess"), "a7-a8=R3", "legal");
}

#[test]
fn needs_are_written_one_way_and_survive_links() {
    let rules: Rules = "Needs.q = r + b, needs.AM=none".parse().unwrap();
    assert_eq!(rules.to_string(), "needs.Q=B+R");
    for link in [Game::new(rules.clone()).link(), "rules=needs.Q=R+B".to_owned()] {
        assert_eq!(Game::from_link(&link).unwrap().position().rules(), &rules);
    }
}

#[test]
fn a_need_that_could_never_be_met_is_refused() {
    for (rules, words) in [
        ("needs.K=N", "the king is built first"),
        ("needs.Q=W", "pieces' codes"),
        ("needs.Q=R+R", "different"),
        ("needs.W=N", "no option"),
        ("needs.Q=Q", "need itself"),
        ("needs.Q=R,max.R=0", "needs.Q=R cannot go with max.R=0"),
        ("needs.Q=R9", "only with sliders=nine"),
        ("needs.R9=Q", "only with sliders=nine"),
        ("needs.AM=Q,needs.Q=R,needs.R=B,needs.B=Q", "needs.B=Q cannot go with needs.R=B and"),
    ] {
        let refusal = rules.parse::<Rules>().unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn the_computer_builds_what_is_open_to_it() {
    let start = setup("size=8,needs.R=N", "K@h1 k@h8 W@a1 W@a2 W@a3 W@a4", "w combine auto=1");
    let chosen = advise(&start, 3000).action.to_string();
    assert!(chosen.contains('=') && !chosen.contains("=R@"), "{chosen}");
}

#[test]
fn a_challenger_keeps_its_limits_where_a_shunned_piece_is_needed() {
    let mut players = Players::default();
    (players.nodes, players.challenger) =
        (500, Some(Challenger::new(8, "none", Rules::default().catalogue()).unwrap()));
    let trial = Trial::new("quick,needs.Q=R".parse::<Rules>().unwrap(), players).unwrap();
    let game = trial.play(GameId { seed: 1, index: 0 });
    let built = game.history().filter(|played| played.color == gochess::Color::White);
    let kinds = built.flat_map(|played| &played.placed).filter_map(|(_, unit)| unit.kind());
    assert_eq!(codes(kinds.filter(|kind| !kind.is_atom())), "K");
}
