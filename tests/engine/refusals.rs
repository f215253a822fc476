//! Every error is reached, and says what it should.

use std::collections::BTreeSet;

use gochess::{Color, Diagram, Game, IllegalAction, Kind, PerftError, Phase, Position};
use gochess::{Message, PositionError, Rules, RulesError, Square, Unit};
use strum::VariantNames;

use crate::support::*;

/// Rules for 7x7 | units | fields | action | code | part of the message.
const ACTIONS: &str = "
    | | b drop end=agreement | pass | game-over | The game is over
    | K@a1 k@g7 r@f7 | w chess | timeout-draw | not-bare-king | bare king
    set=shogi | K@a1 k@g7 FU@c6 | w chess | c6-c7 | dead-end | c7
    set=shogi | K@a1 k@g7 KI@b1 | w chess | FU@c3 | not-in-hand | hand
    set=shogi | K@a1 k@g7 FU@c2 | w chess hands=FU,- | FU@c3 | two-pawns | c2
    set=shogi | K@a1 k@g7 KI@f5 HI@f1 GI@e6 | w chess hands=FU,- | FU@g6 | pawn-drop-mate | mate
    set=shogi,home=2 | K@a1 k@g7 FU@c2 | w chess | c2-c3=TO | outside-zone | promot
    set=shogi,home=2 | K@a1 k@g7 FU@c5 | w chess | c5-c6=RY | wrong-promotion | promot
    set=shogi,home=2 | GI@c5 | w combine | c5-c6=NG | no-promotion-yet | promot
    | | b drop | @h1 | off-board | no square h1
    castling=yes | K@d1 R@g1 k@d7 | w chess | d1-f1 | no-castling-right | that have not moved
    castling=yes | K@d1 R@g1 k@a7 r@d7 | w chess castle=g1 | d1-f1 | castling-in-check | out of check
    castling=yes | K@d1 R@g1 k@a7 r@e7 | w chess castle=g1 | d1-f1 | castling-through-check | attacked on e1
    piece.X=mWcF,cost.X=2W | K@a1 X@c3 n@c4 k@g7 | w chess | c3-c4 | move-only | can move to c4, but not capture
    piece.X=mWcF,cost.X=2W | K@a1 X@c3 k@g7 | w chess | c3-d4 | capture-only | d4 only to capture
    piece.X=gR,cost.X=2W | K@a1 X@c3 k@g7 | w chess | c3-c5 | no-screen | no unit to hop over
    needs.N=R+B | K@g1 W@a1 F@a2 | w combine | a1+a2=N@a1 | missing-prerequisite | have the Bishop and the Rook
    | | w combine | a1-a2 | empty-square | nothing on a1
    | w@a1 | w combine | a1-a2 | not-yours | it is White's turn
    | W@a1 | b drop | @a1 | occupied | already a unit on a1
    | | w combine | @a1 | drops-over | drops are over
    combine-from=0 | W@a1 | w drop pair=home | a1-a2 | pair-unfinished | Finish your pair
    | W@a4 | w drop pair=away | pass | home-stone-owed | your home rows
    enemy-home=closed | | b drop | @a1 | enemy-home | opponent's home
    | F@a2 F@b1 | b drop | @a1 | suicide | on a1 would be captured at once
    | f@a1 F@a2 f@b2 f@c1 | w drop ko=b1-a1 | @b1 | ko | retake the ko
    | K@a1 R@b1 k@g7 | w chess | pass | no-passing | may not pass
    | W@a1 | w drop | a1-a2 | still-dropping | still being dropped
    | 2W@a1 | w combine | a1-a2 | pile-cannot-move | pile never moves
    | K@a1 | w combine | a1-a2 | king-must-wait | until chess begins
    march=none | G@a1 | w combine | a1-a2 | piece-must-wait | stands still until chess
    march=half | R@a1 | w combine | a1-a5 | march-zone | only to your half
    | F@a1 | w combine | a1-a2 | out-of-reach | The Ferz on a1 does not reach a2
    | R@a1 f@a2 | w combine | a1-a3 | blocked | from a1 to a3 is blocked
    | R@a1 f@a2 | w combine | a1-a2 | no-capture-yet | until chess begins
    | K@a1 W@b1 k@g7 n@c1 | w chess | b1-c1 | passive-atom | Atoms do not capture
    atoms=retaliate | K@a1 W@b1 k@g7 n@c1 | w chess | b1-c1 | no-retaliation | just taken another atom
    schedule=together | R@a1 f@a2 | w together | a1-a2 | kingless-capture | built your king
    | K@a1 P@b2 k@g7 | w chess | b2-c3 | pawn-needs-victim | only to capture
    | P@a4 | w combine | a4-a5 | pawn-zone | your half of the board
    pawn-zone=anywhere | P@a6 | w combine | a6-a7 | pawn-on-last-rank | last rank
    | K@a1 N@b1 P@a6 k@g5 | w chess | a6-a7 | promotion-needed | choose a piece
    | K@a1 N@b1 P@a5 k@g5 | w chess | a5-a6=N | not-a-promotion | Only a pawn
    | K@a1 N@b1 P@a6 k@g5 | w chess | a6-a7=Q | bad-promotion | The Queen is not among
    | K@a1 P@a6 k@g5 | w chess | a6-a7=Q | nothing-to-promote-to | may not enter the last rank
    | K@a1 r@b7 k@g7 | w chess | a1-b1 | king-in-check | from the Rook on b7
    atoms=retaliate | K@a1 w@a2 w@a3 n@g1 k@g7 | w chess | a1-a2 | king-open-to-retaliation | atom on a3
    | R@a1 k@g7 | w combine | a1-a7 | truce | the Rook on a7 would attack Black's
    | K@a1 R@b1 k@g7 | w chess grace=1,1 | b1-b7 | grace | not give check yet
    | K@a1 N@b1 W@c1 k@g7 | w chess | b1+c1=M@b1 | combining-over | is over
    combine-until=9 | K@a1 r@a7 W@c1 W@c2 k@g7 | w chess | c1+c2=D@c1 | combining-in-check | while in check
    combine=stacking | W@a1 F@a2 | w combine | a1+a2=K@a1 | no-adjacency | move one onto another
    | W@a1 F@a2 | w combine | a1>a2 | no-stacking | touching chain
    | W@a1 F@a2 F@a3 | w combine | a1+(a2)+a3=K@a1 | no-catalysts | no catalysts
    catalyst=yes | 1W1F@a1 F@a2 | w combine | a1+(a2)=K@a1 | lone-catalysis | needs no link
    | W@a1 | w combine | (a1)=K@a1 | unit-count | 1 to 12 units
    | W@a1 | w combine | a1+a1=D@a1 | repeated-square | a1 is used twice
    | K@a1 N@a2 | w combine | a1+a2=JG@a1 | king-cannot-combine | takes no part
    | W@a1 F@a3 | w combine | a1+a3=K@a1 | not-touching | one touching chain
    | W@a1 W@a2 | w combine | a1+a2=K@a1 | atoms-mismatch | hold 2 wazirs, but that takes exactly 1 wazir and 1 ferz
    combine=both | W@a1 12F@a2 | w combine | a1>a2 | pile-too-large | 12 atoms at most
    | W@a1 | w combine | a1=W@a1 | nothing-changes | same units again
    | K@g1 N@a1 | w combine | a1=G@a1 | piece-to-piece | cannot simply turn into another
    | K@g1 D@a1 | w combine | a1=W@a1+W@a2 | fission-forbidden | In this game a combination may only make a single piece.
    fission=exchange | K@g1 D@a1 | w combine | a1=W@a1+W@a2 | fission-forbidden | piece, or turn two units into two others.
    fission=free,combine-until=9 | K@g1 D@a1 k@g7 | w chess | a1=W@a1+W@a2 | fission-forbidden | During chess a combination
    cost.K=3W | W@a1 F@a2 | w combine | a1+a2=N@a1 | king-first | your king, which takes 3 wazirs
    | K@g1 W@a1 F@a2 | w combine | a1+a2=K@a1 | second-king | only one king
    max.N=0 | K@g1 W@a1 F@a2 | w combine | a1+a2=N@a1 | not-in-this-game | The Knight cannot be built
    max.N=1 | K@g1 N@g2 W@a1 F@a2 | w combine | a1+a2=N@a1 | cap-reached | you may have 1 at most
    atoms=removed,line-up=yes | K@g1 W@a1 F@a2 | w combine | a1+a2=P@a1 | pawns-line-up | leftover stones become pawns
    atoms=removed,line-up=yes | K@g1 G@a3 G@b3 G@c3 G@d3 G@e3 G@f3 W@a1 F@a2 | w combine | a1+a2=N@a1 | camp-full | room for 7
    build-order=ladder | K@g1 3W@a1 | w combine | a1=H@a1 | ladder | a piece of 2 atoms or more
    atoms=removed,combine=both,combine-until=9 | K@g1 D@a1 D@a3 k@g7 | w chess | a1>a3 | atoms-removed | only pieces
    | W@a1 F@a2 | w combine | a1+a2=K@a3 | bad-placement | No result may go on a3
    combine=both | W@a1 F@a2 | w combine | a1>a2=K@a1 | meeting-square-empty | must go on a2";

/// Rules for 7x7 | units | fields | code | part of the message.
const POSITIONS: &str = "
    | | x drop | position-syntax | must be w or b, not “x”
    set=shogi | K@a1 k@g7 KE@c6 | w chess | dead-piece | c6
    set=shogi | K@a1 k@g7 FU@c2 FU@c4 | w chess | doubled-pawns | c2
    set=shogi | TO@c4 | w combine | early-promotion | c4
    atoms=removed,line-up=yes | P@c2 | w combine | early-pawn | pawn on c2
    atoms=removed,line-up=yes | K@g1 G@a3 G@b3 G@c3 G@d3 G@e3 G@f3 G@g3 | w combine | camp-overfull | White has 8 pieces
    | 1W@a1 | w drop | bad-pile | pile on a1
    | 7W6F@a1 | w drop | bad-pile | 2 to 12 atoms
    | | w together | no-such-phase | no “together” phase
    schedule=together | | w drop | no-such-phase | no “drop” phase
    | K@a1 K@c1 | w combine | two-kings | White has two kings, on a1 and c1
    | K@a1 | w chess | missing-king | Black has no king
    | p@a1 | w combine | unpromoted-pawn | pawn on a1
    | K@a1 R@g1 k@g7 | w chess | opposite-check | Black is in check from g1
    | R@g1 k@g7 | b combine | broken-truce | Black's king is attacked from g1
    atoms=removed | R@g1 W@g2 k@g7 | b combine | broken-truce | truce is broken
    drops=single | | w drop pair=home | impossible-field | “pair”
    | | w combine ko=a1-a2 | impossible-field | “ko”
    | | w drop new-ko=a1-a2 | impossible-field | “new-ko”
    | | w drop grace=1,1 | impossible-field | “grace”
    | | w drop end=repetition | impossible-field | “end”
    | K@a1 k@g7 | w chess passes=1 | impossible-field | “passes”
    | K@a1 k@g7 | w chess ep=b6-b4 | impossible-field | “ep”
    | K@a1 k@g7 n@d4 | w chess retaliate=d4 | impossible-field | “retaliate”";

/// Rules | code | part of the message.
const RULES: &str = "
    blitz | unknown-preset | “blitz”
    size=9,quick | misplaced-preset | “quick” must come first
    colour=red | unknown-option | “colour”
    quick atoms=capture | unknown-option | “quick atoms”
    max.K=1 | unknown-option | “max.K”
    cost.W=2F | unknown-option | “cost.W”
    cost.XX=2W | unknown-option | “cost.XX”
    name.Q=Vizier | unknown-option | “name.Q”
    piece.q=N | bad-piece-code | “Q” cannot be the code of an own piece: the Queen has it
    piece.B9=N | bad-piece-code | the Nine-square Bishop has it
    piece.FU=N | bad-piece-code | kept for a shogi piece
    piece.2W=N | bad-piece-code | one or two letters, or a letter and a digit
    piece.ABC=N | bad-piece-code | one or two letters
    piece.=N | bad-piece-code | one or two letters
    piece.X= | bad-betza | piece.X cannot be read: it is empty
    piece.X=N | missing-cost | cost.X=2W2F
    piece.X=N,name.X=a=b | bad-value | up to 30 characters
    piece.X=N,name.X=1234567890123456789012345678901 | bad-value | up to 30 characters
    size=20 | bad-value | “20” is not a value of size, which takes 5 to 19
    stones= | bad-value | 1 to 2000 or none
    fission=free+spill | bad-value | joined by +
    cost.q=7W6F | bad-value | cost.Q, which takes 2 to 12 atoms
    cost.Q=1W | bad-value | “1W”
    max.Q=100 | bad-value | 0 to 99
    size=9,home=5 | conflicting-options | home=5 cannot go with size=9
    original,catalyst=yes | conflicting-options | catalyst=yes cannot go with combine=stacking
    original,fission=regroup | conflicting-options | fission=regroup cannot go with combine=stacking
    chaos,atoms=removed | conflicting-options | schedule=together cannot go with atoms=removed
    chaos,combine-from=0 | conflicting-options | schedule=together cannot go with combine-from=0
    chaos,combine-until=1 | conflicting-options | schedule=together cannot go with combine-until=1
    chaos,stones=none | conflicting-options | stones=none and drop-turns=none
    combine-turns=0 | conflicting-options | combine-turns=0 cannot go with combine-from=none
    cost.B9=3F | conflicting-options | cost.B9=3F cannot go with sliders=full
    max.R9=0 | conflicting-options | max.R9=0 cannot go with sliders=full";

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    let cells = |line| str::split(line, '|').map(str::trim).collect::<Vec<_>>();
    table.lines().skip(1).map(move |line| cells(line).try_into().unwrap())
}

/// Collects the codes that have been reached.
#[derive(Default)]
struct Reached(BTreeSet<&'static str>);

impl Reached {
    #[track_caller]
    fn note(&mut self, refusal: Option<Message>, expected: &str, part: &str) {
        let Message { code, args, message } = refusal.expect(expected);
        assert_eq!(code, expected, "{message}");
        assert!(message.contains(part) && message.ends_with('.'), "{code}: {message}");
        let args = serde_json::to_string(&args).unwrap();
        let words = message.split([' ', ',', '.']);
        for square in words.filter(|word| word.is_ascii() && word.parse::<Square>().is_ok()) {
            let is_code = square.starts_with(char::is_uppercase);
            assert!(is_code || args.contains(square), "{message} lacks {square} in {args}");
        }
        self.0.insert(code);
    }

    fn assert_all(self, codes: &[&'static str]) {
        assert_eq!(self.0, codes.iter().copied().collect());
    }
}

macro_rules! refusal {
    ($result:expr) => {
        $result.err().map(|error| error.to_message())
    };
}

#[test]
fn every_illegal_action_is_explained_and_changes_nothing() {
    let mut reached = Reached::default();
    for [rules, units, fields, text, code, part] in rows(ACTIONS) {
        let before = setup(&format!("size=7,{rules}"), units, fields);
        let mut position = before.clone();
        reached.note(refusal!(position.play(&action(text))), code, part);
        assert_eq!(position, before);
    }

    let ko = setup(
        "size=7,drops=single,ko=superko,combine-from=0",
        "F@a2 F@b1 f@b2 f@c1 W@g1",
        "b drop",
    );
    let ko = after(ko, "@a1 g1-g2 pass g2-g1 pass");
    reached.note(refusal!(ko.check(&action("@b1"))), "superko", "earlier pattern");

    let cornered = setup("size=7,fission=split", "K@g1 D@a1 f@a2 f@b1 f@b2", "w combine");
    let piece = cornered.chain_of(&squares("a1"));
    reached.note(
        refusal!(cornered.workbench(&piece, &[Kind::Wazir; 2], &[])),
        "no-room",
        "too few free",
    );
    let odd = setup("size=7", "K@g1 W@a1 W@a2 F@a3", "w combine");
    let chain = odd.chain_of(&squares("a1 a2 a3"));
    reached.note(refusal!(odd.offers(&chain)), "no-such-piece", "made of 2 wazirs and 1 ferz");

    // With no limit on stones, a ko can be taken back and forth for ever.
    let rules = "size=7,drops=single,stones=none,combine-from=0";
    let mut endless = Game::from(setup(rules, "F@a2 F@b1 f@b2 f@c1 W@g1 w@g7", "b drop"));
    let cycle =
        "@a1 g1-g2 pass @b1 g7-g6 pass @a1 g2-g1 pass @b1 g6-g7 pass".split(' ').map(action);
    let too_long = cycle.cycle().try_for_each(|action| endless.play(&action).map(drop));
    reached.note(refusal!(too_long), "game-too-long", "actions at most");
    assert_eq!(endless.history().len(), Game::MAX_ACTIONS);

    let (crowded, untried) = crate::variations::full_fork();
    reached.note(refusal!(crowded.check(&untried)), "too-many-variations", "Remove a variation");

    reached.assert_all(IllegalAction::VARIANTS);
}

#[test]
fn every_impossible_position_is_explained() {
    let mut reached = Reached::default();
    for [rules, units, fields, code, part] in rows(POSITIONS) {
        reached.note(refusal!(try_setup(&format!("size=7,{rules}"), units, fields)), code, part);
    }
    let rules: Rules = "size=5".parse().unwrap();
    for (text, code, part) in [
        ("5/5/3F2/5/5 w drop", "rank-width", "Rank 3 has 6 squares"),
        ("5/5/5/5/99999999999999999999 w drop", "position-syntax", "Rank 1 is far too wide"),
        ("5/5/5/5/{ZZ}4 w drop", "position-syntax", "Rank 1 has “{ZZ}”"),
        ("5/5/5/5/5 w drop v=2", "position-syntax", "version 2"),
        ("5/5/5/5/5 w drop turns=1", "position-syntax", "“turns=1”"),
        ("6/6/6/6/6/6 w drop", "wrong-size", "6 ranks, but the rules say size=5"),
        (&"5/".repeat(600_000), "position-too-long", "longer than"),
    ] {
        reached.note(refusal!(Position::from_text(rules.clone(), text)), code, part);
    }
    let units = vec![(squares("f1")[0], Unit::new(Color::White, Kind::Ferz))];
    let diagram = Diagram { size: 5, units, turn: Color::White, phase: Phase::Drop };
    reached.note(
        refusal!(Position::from_diagram(rules, diagram)),
        "bad-square",
        "f1 is off the board",
    );
    reached.assert_all(PositionError::VARIANTS);
}

#[test]
fn every_refusal_of_rules_is_explained() {
    let mut reached = Reached::default();
    for [text, code, part] in rows(RULES) {
        reached.note(refusal!(text.parse::<Rules>()), code, part);
    }
    reached.note(
        refusal!("size=9,".repeat(2_000).parse::<Rules>()),
        "rules-too-long",
        "longer than",
    );
    let thirteen: String = ('A'..='M').map(|letter| format!("piece.X{letter}=N,")).collect();
    reached.note(refusal!(thirteen.parse::<Rules>()), "too-many-pieces", "12 own pieces at most");
    reached.assert_all(RulesError::VARIANTS);
}

#[test]
fn every_refusal_of_perft_is_explained() {
    let mut reached = Reached::default();
    reached.note(refusal!(setup("", "", "w combine").perft(1)), "not-chess", "chess phase only");
    reached.note(refusal!(setup("", "K@a1 k@s19", "w chess").perft(99)), "bad-depth", "from 0 to");
    reached.assert_all(PerftError::VARIANTS);
}
