use gochess::{Action, Game, Kind, Phase, Position, Rules};
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use crate::released::{actions, text, v1_games};
use crate::support::{action, chart, game, position};

fn sample() -> Game {
    game("size=7,stones=4,cost.Q=3W", "@d7 @d6 @d1 @d2 d1+d2=K@d1 d6+d7=K@d7 pass resign")
}

fn refusal(link: &str) -> &'static str {
    Game::from_link(link).map_or_else(|error| error.code(), |_| "opened")
}

/// The games of tests/vectors, which cover the options widely.
pub fn vector_games() -> impl Iterator<Item = Game> {
    include_str!("../vectors/games.jsonl").lines().map(|line| {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let steps = record["steps"].as_array().unwrap().iter().map(|step| text(step, "play"));
        game(text(&record, "rules"), &steps.collect::<Vec<_>>().join(" "))
    })
}

/// Ends a link in its checksum, as docs/formats.md describes it.
pub fn sealed(link: &str) -> String {
    let digits: Vec<_> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut crc = u32::MAX;
    for bit in link.bytes().flat_map(|byte| (0..8).map(move |place| byte >> place & 1)) {
        crc = if crc & 1 == u32::from(bit) { crc >> 1 } else { crc >> 1 ^ 0xedb8_8320 };
    }
    let checksum = (0..6).rev().map(|place| digits[(!crc / 62u32.pow(place) % 62) as usize]);
    link.chars().chain(checksum).collect()
}

#[test]
fn games_and_their_positions_come_back_from_links() {
    for mut game in vector_games() {
        let link = game.link();
        assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{link}");
        assert_eq!(Game::from_link(&link).unwrap(), game);
        while game.history().len() > 0 {
            let now = game.position();
            let alone = Game::from(position(&now.rules().to_string(), &now.to_string()));
            assert_eq!(Game::from_link(&alone.link()).unwrap(), alone);
            (0..23).for_each(|_| drop(game.undo()));
        }
    }
}

#[test]
fn every_kind_has_a_number() {
    for kind in Kind::BUILT_IN.into_iter().filter(|&kind| kind != Kind::King) {
        let text = format!("5/5/2{{{}}}2/5/5 w drop", chart(kind).code());
        let game = Game::from(position("size=5,sliders=nine", &text));
        assert_eq!(Game::from_link(&game.link()).unwrap(), game);
    }
}

#[test]
fn links_are_still_written_as_in_version_1() {
    for sample in v1_games() {
        assert_eq!(Game::from_record(text(&sample, "record")).unwrap().link(), sample["link"]);
    }
}

/// Builds whenever it can, the largest piece or the smallest, and else plays at random.
fn builders_action(position: &Position, largest: bool, rng: &mut SmallRng) -> Action {
    let mut kinds: Vec<_> = position.buildable_now().iter().collect();
    kinds.sort_by_key(|&kind| position.rules().cost(kind).total());
    if largest {
        kinds.reverse();
    }
    let built = kinds.into_iter().find_map(|kind| {
        let offers = position.offers(position.sites(kind).first()?).ok()?;
        offers.iter().find(|offer| offer.outputs == [kind])?.combinations.first().cloned()
    });
    let mut legal = position.legal_actions();
    legal.retain(|action| *action != Action::Pass || position.legal_actions().len() == 1);
    // Stones packed into the home rows touch each other.
    let mut packed = legal.clone();
    packed.retain(|action| {
        matches!(action, Action::Drop(point)
            if (2..16).contains(&point.file()) && position.is_home(position.turn(), *point))
    });
    built.map(Action::Combine).or(packed.choose(rng).or(legal.choose(rng)).cloned()).unwrap()
}

#[test]
fn three_hundred_actions_take_at_most_1200_characters() {
    for (largest, least_combinations, least_inputs) in [(true, 15, 8), (false, 40, 2)] {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut game = Game::new(Rules::default());
        while game.history().len() < 300 {
            game.play(&builders_action(game.position(), largest, &mut rng)).unwrap();
        }
        let inputs = || game.history().map(|played| played.used.len()).filter(|&count| count > 0);
        let (count, most, length) = (inputs().count(), inputs().max().unwrap(), game.link().len());
        println!("{count} combinations of up to {most} inputs: {length} characters");
        assert!(count >= least_combinations && most >= least_inputs);
        assert!(length <= 1200);
    }
}

#[test]
fn what_chat_programs_add_is_ignored() {
    let (game, link) = (sample(), sample().link());
    let (head, tail) = link.split_at(13);
    let url = format!("https://v2.example.org/go_chess/?from=chat#{link}");
    for text in [
        format!("#{link}"),
        format!("{link}."),
        format!("({url})"),
        format!("<{url}>!"),
        format!("“{url}”…"),
        format!("Game #3: {url}"),
        format!("[{url}]({url})"),
        format!("{url}%29"),
        format!("https://example.org/%23{link}"),
        format!("\u{feff} {head}\r\n> {tail}\n"),
        format!("{head}=\n{tail}"),
        format!("{head}#{tail}"),
        format!("{head}-\u{ad}\u{200b}%20{tail}"),
    ] {
        assert_eq!(Game::from_link(&text).as_ref(), Ok(&game), "{text}");
        assert_eq!(Game::open(text.as_bytes(), &Rules::default()).as_ref(), Ok(&game), "{text}");
    }
}

#[test]
fn a_shortened_link_is_an_error_whatever_its_checksum() {
    let link = text(&v1_games()[0], "link").to_owned();
    assert_eq!(sealed(&link[..link.len() - 6]), link);
    for length in 2..link.len() {
        assert_eq!(refusal(&link[..length]), "link-damaged");
    }
    for length in 2..link.len() - 6 {
        assert_eq!(refusal(&sealed(&link[..length])), "link-damaged");
    }
    for text in ["", "#", "v", "https://example.org/", "https://example.org/#top"] {
        assert_eq!(refusal(text), "link-syntax");
    }
}

#[test]
fn words_after_a_link_are_no_part_of_it() {
    let (game, link) = (sample(), sample().link());
    let (head, tail) = link.split_at(9);
    for text in [
        format!("{link} see you tomorrow"),
        format!("Your move: https://example.org/?game=a.b#{link}. See you #soon, v1"),
        format!("#{head}\n{tail}%20see%20you"),
    ] {
        assert_eq!(Game::from_link(&text).as_ref(), Ok(&game), "{text}");
    }
    assert_eq!(refusal(&format!("{} see you", &link[..link.len() - 1])), "link-damaged");
}

#[test]
fn a_link_is_compared_with_a_game_by_its_start_and_its_line() {
    let link = |record| Game::from_record(record).unwrap().link();
    let game = Game::from_record("@k17 @k16 @k3").unwrap();
    assert_eq!(game.compare_link(&link("@k17")), Some((1, 1)));
    assert_eq!(game.compare_link(&link("@k17 @k15 @k3 @k4")), Some((1, 4)));
    assert_eq!(game.compare_link(&link("[Rules \"stones=9\"] @k17")), None);
    assert_eq!(game.compare_link("v1"), None);
}

#[test]
fn a_changed_lost_or_added_character_is_an_error() {
    let link = sample().link();
    for at in 2..link.len() {
        let (head, tail) = link.split_at(at);
        assert_eq!(refusal(&format!("{head}{}", &tail[1..])), "link-damaged");
        for c in ('0'..='z').filter(char::is_ascii_alphanumeric) {
            assert_eq!(refusal(&format!("{head}{c}{tail}")), "link-damaged");
            if !tail.starts_with(c) {
                assert_eq!(refusal(&format!("{head}{c}{}", &tail[1..])), "link-damaged");
            }
        }
    }
    assert_eq!(refusal(&link.to_lowercase()), "link-damaged");
}

#[test]
fn a_later_version_says_so() {
    let error = Game::from_link(&sample().link().replacen("v1", "v2", 1)).unwrap_err();
    assert_eq!(error.code(), "link-version");
    assert!(error.to_string().contains("later version"));
    // The standard rules and no position, then 111 and the end, or the first unused form.
    assert_eq!(refusal(&sealed("v1W70")), "opened");
    assert_eq!(refusal(&sealed("v1W7i")), "link-version");
    // The last word, which is unused.
    assert_eq!(refusal(&sealed("v1lm")), "link-version");
}

#[test]
fn an_illegal_action_is_named() {
    // Two drops on a1.
    let error = Game::from_link(&sealed("v1W0000S0")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Action 2 of this link, @a1, is illegal. There is already a unit on a1."
    );
    let error = Game::from_link("#actions=@k17,@k17").unwrap_err();
    assert_eq!(error.to_string(), "Action 2: @k17 is illegal. There is already a unit on k17.");
    assert_eq!(error.code(), "illegal-action");
}

#[test]
fn hand_written_links_open() {
    let mut expected = Game::from(position(
        "size=5,fission=spill+split,catalyst=yes",
        "2k2/5/5/WWW2/4K w combine",
    ));
    for text in ["a2+(b2)+c2=WM@a2", "pass", "a2=W@a2+W@a3", "pass", "a3-a4"] {
        expected.play(&action(text)).unwrap();
    }
    for text in [
        "#rules=size=5,fission=spill+split,catalyst=yes&position=2k2/5/5/WWW2/4K_w_combine\
         &actions=a2+(b2)+c2=WM@a2_pass_a2=W@a2+W@a3_pass_a3-a4",
        "(https://example.org/?a=b#Position=2k2/5/5/WWW2/4K+w+combine&amp;actions=1.+a2+(b2)+c2=WM@a2\
         +pass+2.a2=W@a2+W@a3+pass+a3a4&amp;rules=size=5,+fission=spill+split,+cata\nlyst=yes).",
        "rules=size = 5, fission = spill + split, catalyst = yes&position=2k2/5/5/WWW2/4K w combine\
         &actions=a2 + (b2) + c2 = WM @ a2, pass, a2 = W@a2 + W@a3, pass, a3–a4",
        "rules=size%3D5%2Cfission%3Dspill%2Bsplit%2Ccatalyst%3Dyes&position=2k2%2F5%2F5%2FWWW2%2F4K+w+combine\
         &actions=a2%2B%28b2%29%2Bc2%3DWM%40a2+pass+a2%3DW%40a2%2BW%40a3+pass+a3-a4&",
    ] {
        assert_eq!(Game::from_link(text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn either_part_of_a_hand_written_link_may_be_left_out() {
    assert_eq!(Game::from_link("#rules=quick").unwrap(), game("quick", ""));
    assert_eq!(Game::from_link("#rules=&position=").unwrap(), game("", ""));
    assert_eq!(actions(&Game::from_link("#actions=@a1+@a19").unwrap()), "@a1 @a19");

    let fitted = Game::from_link("#position=5/5/2f2/5/5_w_together").unwrap();
    assert_eq!(fitted.start().rules().to_string(), "size=5,schedule=together");
    let mate = "position=k7/8/1K6/8/8/8/8/7R_w_-_-_0_1&actions=h1-h8#";
    for link in [mate.to_owned(), format!("https://example.org/#{mate}")] {
        let chess = Game::from_link(&link).unwrap();
        assert_eq!(chess.start().rules().to_string(), "size=8,pawn-steps=2");
        assert_eq!(chess.position().phase(), Phase::Chess);
        assert!(chess.position().outcome().is_some());
    }
}

#[test]
fn faults_in_a_hand_written_link_are_named() {
    for (link, code) in [
        ("#rules=quick&postion=9/9", "link-syntax"),
        ("#rules=quick&rules=medium", "link-syntax"),
        ("#rules=colour=red", "unknown-option"),
        ("#rules=quick&position=5/5/5/5/5_b_drop", "wrong-size"),
        ("#actions=@z1", "action-syntax"),
    ] {
        assert_eq!(refusal(link), code, "{link}");
    }
    assert_eq!(refusal(&"v1".repeat(2_500_001)), "input-too-long");
}
