//! Pieces that the rules add.

use gochess::{
    Atoms, Catalogue, Challenger, Game, GameId, Kind, Manner, Piece, Players, Position, Rules,
    RulesError, SearchOptions, Settings, Trial,
};
use rand::prelude::*;

use crate::random::seeded;
use crate::support::*;

const CANNON: &str = "size=7,piece.CA=mRcpR,name.CA=Cannon,cost.CA=2W";

fn rules(text: &str) -> Rules {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn piece(betza: &str) -> Piece {
    let rules = rules(&format!("piece.X={betza},cost.X=2W"));
    rules.catalogue()[rules.catalogue().find("X").unwrap()].clone()
}

fn refusal(position: &Position, text: &str) -> String {
    let refusal = position.check(&position.parse_action(text).unwrap()).unwrap_err();
    refusal.to_string()
}

#[test]
fn each_built_in_piece_typed_in_again_has_the_same_moves() {
    let rng = &mut seeded(1);
    let kinds = Kind::BUILT_IN.into_iter().filter(|&kind| kind != Kind::Pawn);
    for kind in kinds.filter(|&kind| kind != Kind::King) {
        let betza = Rules::default().catalogue()[kind].betza().to_owned();
        assert_eq!(piece(&betza).description().message, chart(kind).description().message);
        let rules = format!("size=11,sliders=nine,atoms=capture,piece.X={betza},cost.X=2W");
        let mut compared = 0;
        for _ in 0..20 {
            let all = (b'b'..=b'j')
                .flat_map(|file| (2..=10).map(move |rank| format!("{}{rank}", file as char)));
            let mut places = all.choose_multiple(rng, 24);
            places.shuffle(rng);
            let [built_in, own] = [chart(kind).code(), "X"].map(|code| {
                let codes = [code, &code.to_lowercase(), "2W", "2w", "2F", "2f"];
                let placed = places.iter().zip(codes.iter().cycle());
                let units: Vec<_> = placed.map(|(at, code)| format!("{code}@{at}")).collect();
                let position = try_setup(&rules, &(units.join(" ") + " K@a1 k@k11"), "b chess");
                position.map(|position| (position.legal_moves(), position.perft(2))).ok()
            });
            assert_eq!(own, built_in, "{kind} among {places:?}");
            compared += u32::from(own.is_some());
        }
        assert!(compared >= 10, "only {compared} positions with the {kind} were possible");
    }
}

#[test]
fn the_texts_that_the_rules_give_for_built_in_pieces_mean_those_pieces() {
    let paths = |piece: &Piece| {
        let mut paths: Vec<_> = piece.paths().iter().map(|path| (path.to, path.via)).collect();
        paths.sort();
        paths
    };
    let catalogue = Rules::default().catalogue().clone();
    for (betza, kind) in [
        ("[D?W][W?D]", Kind::Hero),
        ("nN", Kind::WazirFirstKnight),
        ("WF", Kind::Guard),
        ("WWF0", Kind::Queen),
        ("K18", Kind::Queen),
        ("W3", Kind::Rook3),
        ("fN", Kind::Horse),
        ("[W?W][W?D][D?W][D?D]", Kind::LightningWarmachine),
        ("mRcRWR4", Kind::Rook),
    ] {
        assert_eq!(paths(&piece(betza)), paths(&catalogue[kind]), "{betza}");
    }
}

#[test]
fn directions_choose_the_leaps_that_betza_gives_them() {
    for (betza, expected) in [
        ("fF", "-1,1 1,1"),
        ("vW", "0,-1 0,1"),
        ("fsW", "-1,0 0,1 1,0"),
        ("flF", "-1,1"),
        ("lfF", "-1,1"),
        ("ffN", "-1,2 1,2"),
        ("fsN", "-2,1 2,1"),
        ("fhN", "-2,1 -1,2 1,2 2,1"),
        ("vN", "-1,-2 -1,2 1,-2 1,2"),
        ("rfN", "1,2"),
        ("frN", "2,1"),
        ("hrN", "-2,1 -1,-2 1,2 2,-1"),
        ("fK", "-1,1 0,1 1,1"),
        ("bC", "-1,-3 1,-3"),
    ] {
        let mut targets: Vec<_> = piece(betza).paths().iter().map(|path| path.to).collect();
        targets.sort();
        let listed: Vec<_> =
            targets.iter().map(|(files, ranks)| format!("{files},{ranks}")).collect();
        assert_eq!(listed.join(" "), expected, "{betza}");
    }
    let turned = setup("size=7,piece.X=flF,cost.X=2F", "K@a1 k@g7 x@d4", "b chess");
    assert_eq!(moves_from(&turned, "d4"), "d4-e3");
}

#[test]
fn what_is_not_supported_is_refused_with_its_letter_and_place() {
    for (betza, place) in [
        ("WiD", 2),
        ("NX", 2),
        ("Nf", 2),
        ("W1", 2),
        ("W19", 2),
        ("NN2", 3),
        ("DnW", 2),
        ("nC", 1),
        ("pN", 1),
        ("gW", 1),
        ("pgR", 2),
        ("mmW", 2),
        ("hW", 1),
        ("hrF", 2),
        ("sfN", 2),
        ("aW", 1),
        ("[N-W]", 2),
        ("[W+F]", 3),
        ("[W-N]", 4),
        ("[W-F-W]", 5),
        ("N[W-F", 2),
        ("f[W-F]", 1),
        ("[W-F]2", 6),
        ("R  (1)", 4),
        ("Wé", 2),
        (&"fW".repeat(31), 61),
    ] {
        let error = format!("piece.X={betza},cost.X=2W").parse::<Rules>().unwrap_err();
        let letter = betza.chars().nth(place - 1).unwrap();
        assert!(error.to_string().contains(&format!("“{letter}” at place {place} ")), "{error}");
        assert!(matches!(&error, RulesError::BadBetza { error, .. } if error.place == place));
        assert_eq!(error.keys(), ["piece.X"]);
    }
}

#[test]
fn any_text_of_betzas_signs_is_refused_or_gives_a_piece_that_plays() {
    let (rng, mut read) = (&mut seeded(2), 0);
    for _ in 0..6_000 {
        let sign = |_| "WFDNAHCZGKRBQfblrvshmcnpga[]-?0238".chars().choose(rng).unwrap();
        let betza: String = (0..1 + read % 5).map(sign).collect();
        let text = format!("size=5,piece.X={betza},cost.X=2W");
        if text.parse::<Rules>().is_ok() {
            read += 1;
            let piece = piece(&betza);
            assert!(piece.worth() > Some(0.0) && piece.description().message.len() > 15, "{betza}");
            assert!((2..=12).contains(&piece.suggested_cost().total()), "{betza}");
            assert!(setup(&text, "K@a1 k@e4 x@c3", "w chess").perft(2).is_ok());
        }
    }
    assert!(read > 300, "only {read} texts were read");
}

#[test]
fn description_manner_worth_and_cost_follow_from_the_text() {
    for (betza, description) in [
        ("C", "Leaps three squares one way and one to the side."),
        ("WfF", "Steps one square orthogonally or diagonally forward."),
        ("mpB4", "Hops up to 4 squares diagonally over exactly one unit but never to capture."),
        ("gQ", "Hops any distance in any direction to the square right behind the first unit."),
        ("[F-R]", "Steps diagonally to an empty square, then slides orthogonally outward."),
        ("nH", "Jumps three squares orthogonally if nothing stands between."),
    ] {
        assert_eq!(piece(betza).description().message, description);
    }
    let manners = ["NN", "nH", "pR", "gR", "[F-R]"].map(|betza| piece(betza).paths()[0].manner);
    assert_eq!(
        manners,
        [Manner::Ride, Manner::Lame, Manner::Hop, Manner::ShortHop, Manner::TwoLegs]
    );

    let worths = ["mN", "cN", "N", "N2", "NN", "NNR"].map(|betza| piece(betza).worth().unwrap());
    assert!(worths.is_sorted_by(|less, more| less < more), "{worths:?}");
    assert_eq!(piece("WW").worth(), chart(Kind::Rook).worth());
    let costs = ["WW", "C", "NN", "mRcpR"].map(|betza| piece(betza).suggested_cost());
    assert_eq!(costs, [(4, 0), (1, 1), (3, 3), (4, 0)].map(|(w, f)| Atoms::new(w, f)));
}

#[test]
fn rules_are_written_one_way_however_they_were_typed() {
    let written = "piece.CA=mRcpR,cost.CA=3W,piece.NR=NN,name.NR=Night; “Rider” 夜,cost.NR=2W2F,\
        max.NR=2,needs.Q=NR,needs.NR=R+CA";
    let typed = "needs.nr = ca + r; MAX.nr=2\r\n name.nr =  Night;   “Rider” 夜 ; cost.NR=2f2w, \
        Piece.nr = N N, piece.ca=W, needs.q=nr, piece.ca=mR cpR, cost.ca=3W";
    assert_eq!(rules(typed).to_string(), written);
    assert_eq!(rules(written), rules(typed));
    let without = rules(&format!("{written},piece.CA=none")).to_string();
    assert!(without.starts_with("piece.NR=") && without.ends_with("needs.Q=NR,needs.NR=R"));

    let mut settings = Settings::default();
    for (key, value) in [("piece.Z", "Z"), ("cost.Z", "3F"), ("needs.Q", "Z"), ("piece.I", "C")] {
        settings.set(key, value).unwrap();
    }
    assert_eq!(settings.to_string(), "piece.I=C,piece.Z=Z,cost.Z=3F,needs.Q=Z");
}

#[test]
fn twelve_own_pieces_go_through_positions_links_and_records() {
    let codes = ["A1", "AA", "EP", "I", "J", "L", "T", "U", "V", "X", "Y", "Z9"];
    assert_eq!(codes.len(), Catalogue::MAX_OWN);
    let define =
        |code| format!("piece.{code}=fW,name.{code}=\"{code}\"] 100%41 é😀\\,cost.{code}=2W");
    let text = format!("size=13,promotion=any,combine-until=9,{}", codes.map(define).join(","));
    let units = codes.iter().zip('a'..).map(|(code, file)| format!("{code}@{file}3"));
    let units = units.collect::<Vec<_>>().join(" ") + " K@a1 k@m10 P@b12 w@k9 w@k8";
    let mut game = Game::from(setup(&text, &units, "w chess"));
    for action in ["b12-b13=ep", "k8+k9=Z9@k8"] {
        game.play(&game.position().parse_action(action).unwrap()).unwrap();
    }
    assert!(game.record().contains("b12-b13=EP k8+k9=Z9@k8"));
    assert!(game.position().to_string().contains("/{A1}{AA}{EP}IJLTUVXY{Z9}1/"));
    assert!(game.link().bytes().all(|byte| byte.is_ascii_alphanumeric()));
    assert_eq!(Game::from_link(&game.link()).unwrap(), game);
    assert_eq!(Game::from_record(&game.record()).unwrap().link(), game.link());
    assert_eq!(
        format!("{text},piece.ZZ=W").parse::<Rules>().unwrap_err().code(),
        "too-many-pieces"
    );
}

/// Later releases must read this link in the same way.
#[test]
fn a_link_with_own_pieces_keeps_its_meaning() {
    let mut game = Game::from(setup(
        &format!("{CANNON},piece.X=NN,name.X=Cavalière,cost.X=2W"),
        "K@a1 k@g7 CA@c3 w@e5 w@e6",
        "b combine",
    ));
    game.play(&game.position().parse_action("e5+e6=X@e6").unwrap()).unwrap();
    assert_eq!(
        game.link(),
        "v1WJwpuUbp7QxXy3lVRqcV3fQptAyrskuV1tl3LxlTxzkdU7mTwBhwpuUbp7QxiRtdSxMUvNjThknlU6hxAypqwNXZql1HyJftiRqNNWCcfe8AK8NHzDG6K4EPu0276RWp"
    );
}

#[test]
fn any_unit_is_a_screen_so_a_drop_or_a_build_can_break_the_truce() {
    let dropping = setup(&format!("{CANNON},drops=single"), "K@a1 CA@d1 k@d7", "b drop");
    assert!(refusal(&dropping, "@d4").contains("the Cannon on d1 would attack Black's"));
    expect(&dropping, "@c4", "legal");
    let cleared =
        setup(&format!("{CANNON},drops=single,atoms=removed"), "K@a1 CA@d1 k@d7", "b drop");
    expect(&cleared, "@d4", "legal");

    let building = setup(CANNON, "K@a1 CA@d1 k@d7 W@d3 W@d4", "w combine");
    expect(&building, "d3+d4=D@d3", "truce");
    let mut together =
        setup(&format!("{CANNON},schedule=together,drops=single"), "K@a1 CA@d1 k@d7", "w together");
    assert!(together.play(&action("@d4")).unwrap().check);
}

#[test]
fn before_chess_and_in_a_stack_a_piece_has_only_the_moves_that_need_no_victim() {
    let stacking =
        setup(&format!("{CANNON},combine=stacking"), "K@a1 CA@d1 W@d3 W@d5", "w combine");
    expect(&stacking, "d1>d3 d1-d2", "legal");
    expect(&stacking, "d1>d5 d1-d4", "blocked");
    let chess = setup(CANNON, "K@a1 k@g7 CA@d1 n@d5 n@e1", "w chess");
    assert_eq!(refusal(&chess, "d1-d5"), "The Cannon has no unit to hop over to d5.");
    assert_eq!(refusal(&chess, "d1-e1"), "The Cannon can move to e1, but not capture there.");
}

#[test]
fn the_computer_builds_and_uses_own_pieces() {
    let mut options = SearchOptions::default();
    options.nodes = Some(3_000);
    let advise = |position: Position| {
        let action = position.search(&options, &|| 0.0).unwrap().action;
        position.rules().catalogue().spell(&action).to_string()
    };
    assert_eq!(advise(setup(CANNON, "K@g2 k@g7 CA@a1 q@a6 n@a4", "w chess")), "a1-a6");
    let bargain =
        setup("size=7,piece.X=QNN,cost.X=2W,combine-turns=1", "K@a1 k@g6 W@b2 W@b1", "w combine");
    assert!(advise(bargain).contains("=X@"));
}

#[test]
fn the_lab_counts_own_pieces_and_a_challenger_can_shun_them() {
    let rules = rules("quick,piece.X=QNN,name.X=A \"Giant\",cost.X=2W");
    let giant = rules.catalogue().find("X").unwrap();
    let mut players = Players::default();
    players.nodes = 500;
    players.challenger = Some(Challenger::new(8, "not-x", rules.catalogue()).unwrap());
    let (mut trial, id) = (Trial::new(rules, players).unwrap(), GameId { seed: 1, index: 0 });
    trial.add(id, &trial.play(id)).unwrap();

    let game = trial.games().next().unwrap();
    let [shunning, building] = gochess::Color::ALL.map(|color| game.side(color).built(giant));
    assert!(shunning == 0 && building > 0, "{shunning} and {building}");
    assert!(trial.pieces().iter().any(|piece| piece.kind == giant));
    let csv = Trial::csv(&[trial]);
    let from_end = |line: &str| line.rsplit(',').skip(5).take(2).collect::<Vec<_>>().join(" ");
    let columns = Vec::from_iter(csv.lines().map(from_end));
    assert_eq!(columns, ["black_X white_X".to_owned(), format!("{building} 0")]);
    assert!(csv.contains("name.X=A \"\"Giant\"\",cost.X=2W"));
}
