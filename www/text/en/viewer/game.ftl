## The phases.

phase-drop = Drop
phase-combine = Build
phase-chess = { last-phase-title }
phase-together = All at once

## What pieces are made of.

wazirs =
    { $count ->
        [one] { $count } wazir
       *[other] { $count } wazirs
    }
ferzes =
    { $count ->
        [one] { $count } ferz
       *[other] { $count } ferzes
    }
no-atoms = no stones
from-leftovers = from leftover stones
shared-caps-note = A shared cap counts both sides’ pieces together.
castling-dropped = These rules have no castling, so the castling rights in that FEN were dropped.

## What an action did. $taken counts what it took, and $victim names it if that is one.

piece-on-square = the { $piece } on { $square }
action-drop =
    { $taken ->
        [0] { side } dropped a stone on { $square }.
        [one] { side } dropped a stone on { $square }, taking the { $victim }.
       *[other] { side } dropped a stone on { $square }, taking { $taken } stones.
    }
action-drop-pair =
    { $taken ->
        [0] { side } dropped stones on { $square }.
        [one] { side } dropped stones on { $square }, taking the { $victim }.
       *[other] { side } dropped stones on { $square }, taking { $taken } stones.
    }
action-move =
    { $taken ->
        [0] { side } moved the { $piece } from { $from } to { $to }.
        [one] { side } moved the { $piece } from { $from } to { $to }, taking the { $victim }.
       *[other] { side } moved the { $piece } from { $from } to { $to }, taking { $taken } pieces.
    }
# $placed is a list of piece-on-square.
action-move-and-make =
    { $taken ->
        [0] { side } moved the { $piece } from { $from } to { $to }, and made { $placed }.
       *[other] { side } moved the { $piece } from { $from } to { $to }, taking the { $victim }, and made { $placed }.
    }
action-castle = { side } castled from { $from } to { $to }, with the Rook on { $rook }.
action-hand = { side } dropped { $placed } from hand.
action-combine = { side } built { $placed }.
action-pass = { side } passed.
action-resign = { side } resigned.
action-timeout = { side } ran out of time.
action-draw = { side } agreed a draw.
line-up-pawns =
    The armies line up, with { $white ->
        [one] { $white } pawn
       *[other] { $white } pawns
    } for White and { $black ->
        [one] { $black } pawn
       *[other] { $black } pawns
    } for Black.

## How a game ended. In a reason, $side has lost. A draw has the attribute .drawn, where it differs.

result-win = { side } wins
result-draw = Draw
result-recorded = The record gives the result as { $result }.
reason-checkmate = Checkmate.
reason-stalemate = { side } has no legal move.
    .drawn = Stalemate: no legal move, and no check.
reason-material = Nothing is left that could give check.
reason-repetition = The same position kept coming up.
reason-perpetual-check = { side } kept repeating the position with checks.
reason-quiet = Too long without a capture or a pawn move.
reason-resignation = { side } resigned.
reason-time = { side } ran out of time.
    .drawn = Time ran out against a bare king.
reason-agreement = The players agreed.
reason-no-king = { side } could not build a king in time.
    .drawn = Neither side has a king.
