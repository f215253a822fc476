//! The options behind the presets `starter` and `draft`: the line-up, shared caps and safe homes.

use gochess::{Color, Game, Kind, PRESETS, Phase, Position, Rules};

use crate::support::{action, after, codes, expect, position, setup, squares, try_setup, units};

const LINE_UP: &str = "atoms=removed,line-up=yes";

fn rules(more: &str) -> String {
    format!("{LINE_UP},{more}")
}

fn lined_up(position: &Position) -> String {
    position.line_up_text().unwrap().split(' ').next().unwrap().to_owned()
}

#[test]
fn pieces_fall_back_to_their_camp_and_atoms_become_pawns() {
    for (options, before, expected) in [
        (
            "size=8,home=2",
            "k1f3w1/1r4ww/2f2n2/2qw4/2R1WF2/1WN2B2/2K1FW2/W1R4F",
            "krq2n2/pppppp2/8/8/8/8/PPPPPPP1/1NKRRB2",
        ),
        (
            "size=9,home=3",
            "f3k3w/1w2{c}4/4n2f1/4r4/9/3W{3F}4/1R1{AB}5/1N7/1K5W1",
            "3nkr3/4c4/2pppp3/9/9/9/PPPPP4/1N7/1KR{AB}5",
        ),
        // Atoms beyond a full rank leave.
        ("size=5,home=2", "k4/5/WWWWW/FFF2/4K", "k4/5/5/PPPPP/4K"),
    ] {
        let building = position(&rules(options), &format!("{before} w combine"));
        let chess = after(building.clone(), "pass pass");
        assert_eq!(lined_up(&building), expected);
        assert_eq!(building.line_up_text(), Some(chess.to_string()));
        assert_eq!((chess.line_up(), chess.line_up_text()), (None, None));
    }
}

#[test]
fn without_a_king_the_pawns_begin_in_the_middle() {
    let start = position(&rules("size=6,home=2"), "www3/6/6/6/6/W5 w drop");
    assert_eq!(lined_up(&start), "6/1ppp2/6/6/2P3/6");
    assert_eq!(position("size=6", "www3/6/6/6/6/W5 w drop").line_up_text(), None);
}

#[test]
fn the_last_action_tells_how_the_armies_lined_up_and_is_undone_whole() {
    let start = setup(&rules("size=6,home=2"), "K@c4 R@c2 W@f6 k@a3", "b combine passes=1");
    let mut game = Game::from(start.clone());
    let played = game.play(&action("pass")).unwrap().clone();
    let line_up = played.line_up.unwrap();
    let ways = line_up.pieces.iter().map(|way| format!("{}{}-{}", way.unit, way.from, way.to));
    assert_eq!(Vec::from_iter(ways), ["Kc4-c1", "Rc2-d1", "ka3-a6"]);
    assert_eq!((line_up.pawns.len(), played.cleared.len()), (1, 1));
    assert_eq!(units(game.position()), "k@a6 K@c1 P@c2 R@d1");
    assert_eq!(Game::from_link(&game.link()).unwrap(), game);
    game.undo();
    assert_eq!(game.position(), &start);
}

#[test]
fn the_new_pawns_promote_within_the_army_and_the_king_may_castle() {
    let options = rules("size=7,home=2,castling=yes,grace=0,cap=1,max.P=0");
    let chess = after(setup(&options, "K@a3 R@g5 W@c5 F@d5 k@d4", "w combine"), "pass pass");
    assert_eq!(units(&chess), "K@a1 P@a2 P@b2 k@d7 R@g1");
    assert_eq!(codes(chess.promotions(Color::White).iter()), "R");
    expect(&chess, "a1-c1", "legal");
}

#[test]
fn pawns_are_not_built_and_the_camp_holds_so_many_pieces() {
    let options = rules("size=5,home=2,fission=split");
    let four = setup(&options, "K@a1 N@b1 N@c1 R@d1 W@a2 F@b2 W@d2 k@e5 w@d5", "w combine");
    expect(&four, "a2+b2=P@a2", "pawns-line-up");
    expect(&four, "a2+b2=N@a2 d1=D@d1+D@e1", "legal");
    let five = after(four, "a2+b2=G@a2 pass");
    expect(&five, "d1=D@d1+D@e1 d1=D@d1+WM@e1", "camp-full");
    // These give it no more pieces than it has.
    expect(&five, "d1=D@d1+W@e1+W@e2 d1+d2=FN@d1", "legal");
    assert!(!five.rules().buildable().contains(Kind::Pawn));
}

#[test]
fn the_truce_is_judged_on_the_lined_up_board_alone() {
    let options = rules("size=7,home=2");
    let rook = "W@c3 W@d3 W@c4 W@d4 K@a1";
    let bare = setup(&options, &format!("{rook} k@c5"), "w combine");
    // From d4 the rook attacks nothing now, nor later. From c3 it would have an open file.
    expect(&bare, "c3+c4+d3+d4=R@d4", "legal");
    let refusal = bare.check(&action("c3+c4+d3+d4=R@c3")).unwrap_err();
    assert!(
        refusal.to_string().ends_with("Rook on c3 would attack Black's once the armies line up.")
    );

    // One atom is a pawn in front of the king, so the rook may even stand beside it.
    let covered =
        after(setup(&options, &format!("{rook} k@c5 w@f6 f@g6"), "w combine"), "c3+c4+d3+d4=R@c4");
    assert!(!covered.is_check() && covered.checks().is_empty());
    assert_eq!(covered.dangers(Color::Black), Default::default());
    assert_eq!(covered.check_combining_is_open(), Ok(()));
    // Black may not use up that cover.
    expect(&covered, "f6+g6=N@f6", "truce");
    assert_eq!(position(&options, &covered.to_string()).board(), covered.board());
}

#[test]
fn a_position_before_chess_must_be_able_to_line_up() {
    let refusal =
        |units| try_setup(&rules("size=5,home=2"), units, "w combine").unwrap_err().code();
    assert_eq!(refusal("K@a1 R@c1 k@c2 n@e2"), "broken-truce");
    assert_eq!(refusal("K@a1 P@b2"), "early-pawn");
    assert_eq!(refusal("K@a1 N@b1 N@c1 N@d1 N@e1 N@a2"), "camp-overfull");
    // In chess it loads as it is written.
    let chess = setup(&rules("size=5,home=2"), "K@a3 P@b3 k@e4", "w chess");
    assert_eq!(units(&chess), "K@a3 P@b3 k@e4");
}

#[test]
fn shogi_and_own_pieces_line_up_too() {
    let options = rules("size=7,home=3,set=shogi,piece.X=NN,cost.X=2W");
    let building = setup(&options, "K@d4 X@d5 HI@d6 W@a1 W@a2 F@b1 k@g3 w@g4", "w combine");
    assert!(!building.rules().buildable().contains(Kind::ShogiPawn));
    let chess = after(building, "pass pass");
    assert!(
        chess.to_string().starts_with("6k/7/6{fu}/7/2{FU}{FU}{FU}2/3X3/2{HI}K3 w chess"),
        "{chess}"
    );
}

#[test]
fn a_shared_cap_counts_both_sides_but_not_kings_or_promotions() {
    let board = "K@a1 W@c1 F@d1 n@a7 g@b7 w@e7 f@f7";
    let shared = setup("size=7,cap=1,max.G=2,shared-caps=yes", board, "w combine");
    expect(&shared, "c1+d1=N@c1", "cap-reached");
    expect(&shared, "c1+d1=G@c1", "legal");
    assert_eq!(codes(shared.taken().iter()), "N");
    assert_eq!(codes(shared.buildable_now().iter()), "P HO NW NF G");
    expect(&after(shared, "pass"), "e7+f7=K@f7", "legal");
    expect(&setup("size=7,cap=1", board, "w combine"), "c1+d1=N@c1", "legal");

    let options = "size=7,cap=1,shared-caps=yes,promotion=any";
    expect(&setup(options, "K@a1 P@c6 q@b4 k@g5", "w chess"), "c6-c7=Q", "legal");
}

#[test]
fn a_selection_that_the_opponent_has_forestalled_says_so() {
    let options = rules("size=7,home=2,cap=1,shared-caps=yes,max.HO=0,max.NW=0,max.NF=0,max.G=0");
    let taken = setup(&options, "K@a1 W@c1 F@d1 n@f7", "w combine");
    let refusal = taken.offers(&taken.chain_of(&squares("c1 d1"))).unwrap_err();
    assert!(refusal.to_string().contains("Knight is limited in this game: you and your opponent"));
}

#[test]
fn a_safe_home_goes_to_its_owner_even_behind_a_wall() {
    let counts = |safe| {
        let options = format!("size=7,home=2,territory=filled,enemy-home=closed,safe-home={safe}");
        let end = after(position(&options, "7/7/7/7/fffffff/F6/7 w drop"), "pass pass");
        assert_eq!(end.phase(), Phase::Combine);
        Color::ALL.map(|color| end.atoms(color).total())
    };
    assert_eq!(counts("no"), [2, 45]);
    assert_eq!(counts("yes"), [14, 35]);
}

#[test]
fn contradictions_name_both_options() {
    for (text, keys) in [
        ("line-up=yes", ["line-up", "atoms"]),
        ("line-up=yes,atoms=removed,combine-until=1", ["line-up", "combine-until"]),
        ("line-up=yes,atoms=removed,home=1", ["line-up", "home"]),
        ("line-up=yes,atoms=removed,needs.Q=P", ["needs.Q", "line-up"]),
        ("line-up=yes,schedule=together", ["schedule", "line-up"]),
        ("safe-home=yes,enemy-home=closed", ["safe-home", "territory"]),
        ("safe-home=yes,territory=filled", ["safe-home", "enemy-home"]),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap_err().keys(), keys, "{text}");
    }
}

#[test]
fn every_preset_can_be_fitted_to_any_board_and_phase() {
    for preset in PRESETS {
        for (board, phase) in [("k4/5/5/5/4K", "combine"), ("k5/6/6/6/6/5K", "together")] {
            let text = format!("{board} w {phase}");
            let opened = Game::open(text.as_bytes(), &preset.name.parse().unwrap());
            assert!(opened.is_ok(), "{}, {text}: {opened:?}", preset.name);
        }
    }
}

#[test]
fn the_recommended_presets_are_what_the_manual_says() {
    let pool = |name: &str| {
        let rules: Rules = name.parse().unwrap();
        Vec::from_iter(rules.buildable().iter().filter(|&kind| kind != Kind::King))
    };
    assert_eq!(codes(pool("starter")), "B R N Q");
    assert!(pool("draft").len() <= 14);
    let value = |name: &str, key| name.parse::<Rules>().unwrap().settings().get(key).unwrap();
    assert_eq!([value("starter", "grace"), value("draft", "shared-caps")], ["0", "yes"]);
    let full = ["size", "line-up", "territory"].map(|key| value("full", key));
    assert_eq!(full, ["19", "no", "none"]);
    for name in ["starter", "draft"] {
        let link = Game::new(name.parse().unwrap()).link();
        assert!(link.len() < 130, "{link}");
    }
}
