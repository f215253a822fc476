field-misfits = “{ $field }” 필드가 이 포지션에 맞지 않습니다

error-position-too-long = 포지션 텍스트가 { $limit }자를 넘습니다.
error-position-syntax-empty = 포지션이 비어 있습니다.
error-position-syntax-later-version = 이 포지션의 형식 버전은 { $version }입니다. 열려면 goChess를 업데이트하세요.
error-position-syntax-rank-count = 판은 “/” 기호로 구분한 가로줄 5~19개로 이루어집니다. 이 판에는 { $ranks }개가 있습니다.
error-position-syntax-rank-too-wide = { $rank }행이 어떤 판에도 맞지 않을 만큼 깁니다.
error-position-syntax-bad-unit = { $rank }행의 “{ $text }” 표기는 돌도 기물도 아닙니다.
error-position-syntax-shogi-piece = { $square }의 기물은 set=shogi에서만 씁니다.
error-position-syntax-foreign-piece = { $square }의 기물은 다른 규칙의 기물입니다.
error-position-syntax-no-side = 판 다음에 둘 차례(w 또는 b)가 와야 합니다.
error-position-syntax-no-phase = 둘 차례 다음에 단계(drop, combine, chess, together 중 하나)가 와야 합니다.
error-position-syntax-bad-side = 둘 차례는 w 또는 b여야 합니다. “{ $text }” 값은 쓸 수 없습니다.
error-position-syntax-bad-phase = 단계는 drop, combine, chess, together 중 하나여야 합니다. “{ $text }” 값은 쓸 수 없습니다.
error-position-syntax-bad-field = 포지션의 “{ $text }” 필드는 알 수 없는 필드이거나 값이 잘못되었습니다.
error-position-syntax-fen-en-passant = “{ $text }” 값은 FEN의 앙파상 칸이 아닙니다.
error-position-syntax-fen-clock = “{ $text }” 값은 FEN의 하프무브 카운트가 아닙니다.
error-position-syntax-fen-move-number = “{ $text }” 값은 FEN의 수 번호가 아닙니다.
error-position-syntax-fen-extra-field = FEN의 필드는 여섯 개이므로 “{ $text }” 부분이 남습니다.
error-position-syntax-sfen-piece = SFEN에는 “{ $text }” 기물이 없습니다.
error-position-syntax-sfen-side = SFEN의 둘 차례는 b 또는 w입니다. “{ $text }” 값은 쓸 수 없습니다.
error-position-syntax-sfen-hands = SFEN의 가진 말이 기물 없이 숫자로 끝납니다.
error-position-syntax-sfen-move-number = “{ $text }” 값은 SFEN의 수 번호가 아닙니다.
error-position-syntax-sfen-extra-field = SFEN의 필드는 네 개이므로 “{ $text }” 부분이 남습니다.
error-rank-width = { $rank }행이 { $squares }칸인데, 가로줄이 { $ranks }개인 판은 줄마다 { $ranks }칸이어야 합니다.
error-wrong-size = 판의 가로줄은 { $found }개인데 규칙은 size={ $expected }입니다.
error-bad-square = { $square } 칸이 판 밖에 있거나 두 번 채워졌습니다.
error-bad-pile = { $square }의 더미에는 돌이 2~12개 있어야 합니다.
error-no-such-phase = 이 규칙에는 “{ $phase }” 단계가 없습니다.
error-two-kings = { side } 킹이 { $first }, { $second } 두 곳에 있습니다.
error-missing-king = { side }에게 킹이 없습니다. 킹 없이는 { last-phase }를 둘 수 없습니다.
error-unpromoted-pawn = { $square }의 폰이 마지막 가로줄에 있습니다.
error-opposite-check = { side }이 { $square }의 기물에게 체크를 당하고 있는데 { side } 차례가 아닙니다.
error-broken-truce = 휴전 위반입니다. { last-phase }가 시작되기 전인데 { $square }의 기물이 { side } 킹을 공격하고 있습니다.
error-impossible-field-no-hands = { field-misfits }. 이 규칙에는 set=shogi가 없습니다.
error-impossible-field-early-hands = { field-misfits }. 마지막 단계 전에는 기물을 잡지 않습니다.
error-impossible-field-never-in-hand = { field-misfits }. 가진 말에는 승격하지 않은 기물만 들어가며, 킹은 들어가지 않습니다.
error-impossible-field-too-many-in-hand = { field-misfits }. 가진 말은 최대 999개입니다.
error-impossible-field-first-stone-left-check = { field-misfits }. 첫 번째 돌을 둔 뒤에도 킹이 체크 상태입니다.
error-impossible-field-no-castling = { field-misfits }. 이 규칙에는 castling=yes가 없습니다.
error-impossible-field-before-chess = { field-misfits }. 체스 단계에서만 쓰는 필드입니다.
error-impossible-field-misplaced-rook = { field-misfits }. 캐슬링할 룩은 킹과 같은 가로줄에, 세로줄 셋 이상 떨어져 있어야 합니다.
error-impossible-field-no-pair = { field-misfits }. 돌 한 쌍을 두는 중이 아닙니다.
error-impossible-field-no-stone-yet = { field-misfits }. 이번 차례에 둔 돌이 없습니다.
error-impossible-field-two-new-kos = { field-misfits }. 돌 하나로 생기는 패는 많아야 하나입니다.
error-impossible-field-drops-over = { field-misfits }. 착수는 끝났습니다.
error-impossible-field-no-pass = { field-misfits }. 방금 패스가 있었을 수 없습니다.
error-impossible-field-just-dropped = { field-misfits }. 방금 돌을 두었습니다.
error-impossible-field-no-repetition = { field-misfits }. 반복은 체스 단계에서만 성립합니다.
error-impossible-field-no-capture = { field-misfits }. 그 칸에서 상대 기물이 방금 돌을 잡았을 수 없습니다.
error-impossible-field-no-advance = { field-misfits }. 그 칸으로 상대 폰이 방금 전진했을 수 없습니다.
error-dead-piece = { $square }의 기물은 더는 움직일 수 없으므로 승격하거나 다른 칸에 있어야 합니다.
error-doubled-pawns = { $first }, { $second }의 보병이 같은 세로줄에 있습니다.
error-early-promotion = 아직 합성 중인데 { $square }의 기물이 승격되어 있습니다.
error-early-pawn = { $square }에 폰이 있지만, 이 게임에서 폰은 { last-phase }가 시작될 때만 생깁니다.
error-camp-overfull = { side }이 정렬할 기물은 { $pieces }개인데 폰 뒤의 자리는 { $squares }칸뿐입니다.
