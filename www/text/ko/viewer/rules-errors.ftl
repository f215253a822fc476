options-conflict = { $setting } 설정은 { $others } 설정과 함께 쓸 수 없습니다
code-refused = “{ $code }” 코드는 자작 기물에 쓸 수 없습니다
betza-unreadable =
    { $key ->
        [none] 이 베차 표기를 읽을 수 없습니다
       *[other] { $key }의 베차 표기를 읽을 수 없습니다
    }

values-range = { NUMBER($min, useGrouping: 0) }~{ NUMBER($max, useGrouping: 0) }
values-flags = { $flags } 중에서 골라 +로 이은 것

error-rules-too-long = 규칙 텍스트가 { $limit }자를 넘습니다.
error-unknown-preset = “{ $name }” 프리셋은 없습니다. 옵션은 key=value 형태로 씁니다.
error-misplaced-preset = “{ $name }” 프리셋은 모든 옵션보다 앞에 와야 합니다.
error-unknown-option = “{ $key }” 옵션은 없습니다.
error-bad-value-values = { $key }에 “{ $value }” 값은 쓸 수 없습니다. 쓸 수 있는 값: { $values }.
error-bad-value-cost = { $key }에 “{ $value }” 값은 쓸 수 없습니다. 2W1F나 3F처럼 돌 2~12개를 적으세요.
error-bad-value-cap = { $key }에 “{ $value }” 값은 쓸 수 없습니다. 0~99 또는 none을 적으세요.
error-bad-value-name = { $key }에 “{ $value }” 값은 쓸 수 없습니다. “,”와 “=” 없이 30자 이내로 적으세요.
error-bad-value-needs = { $key }에 “{ $value }” 값은 쓸 수 없습니다. R+B처럼 서로 다른 기물 코드를 +로 잇거나 none을 적으세요.
error-bad-value-no-needs = { $key }에 “{ $value }” 값은 쓸 수 없습니다. 킹은 가장 먼저 만들므로 none만 됩니다.
error-bad-value-other-needs = { $key }에 “{ $value }” 값은 쓸 수 없습니다. 자기 자신은 선행 조건이 될 수 없으니 다른 기물을 적으세요.
error-conflicting-options-home-too-deep = { options-conflict }. 진영은 판의 절반을 넘을 수 없습니다.
error-conflicting-options-stacked-catalyst = { options-conflict }. 쌓기에는 촉매가 이어 줄 사슬이 없습니다.
error-conflicting-options-stacked-regroup = { options-conflict }. 재편에는 돌이나 기물이 셋 필요한데 쌓기는 둘만 씁니다.
error-conflicting-options-atoms-cannot-leave = { options-conflict }. 단계가 하나뿐이면 돌이 사라질 시점이 없습니다.
error-conflicting-options-always-combining = { options-conflict }. 단계가 하나뿐이면 언제든 합성할 수 있습니다.
error-conflicting-options-needs-phases = { options-conflict }. { last-phase } 이전 단계에 쓰는 설정입니다.
error-conflicting-options-no-combine-phase = { options-conflict }. 그 턴을 쓸 합성 단계가 없습니다.
error-conflicting-options-endless-drops = { options-conflict }. 착수가 끝나지 않게 됩니다.
error-conflicting-options-no-turn-for-king = { options-conflict }. 누구에게도 킹을 만들 차례가 오지 않습니다.
error-conflicting-options-two-sorts-of-drops = { options-conflict }. 돌의 착수와 가진 말의 투입이 겹칩니다.
error-conflicting-options-needs-chess-set = { options-conflict }. 체스 기물에 쓰는 설정입니다.
error-conflicting-options-needs-nine-sliders = { options-conflict }. 그 기물은 sliders=nine일 때만 있습니다.
error-conflicting-options-need-of-other-set = { options-conflict }. 필요한 기물이 다른 세트의 기물입니다.
error-conflicting-options-need-is-nine-slider = { options-conflict }. 필요한 기물은 sliders=nine일 때만 있습니다.
error-conflicting-options-need-is-banned = { options-conflict }. 필요한 기물을 만들 수 없습니다.
error-conflicting-options-circular-needs = { options-conflict }. 이 중 어느 것도 먼저 만들 수 없습니다.
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict }. 정렬은 남은 돌을 폰으로 바꾸므로 atoms=removed가 필요합니다.
error-conflicting-options-line-up-ends-combining = { options-conflict }. 정렬한 뒤에는 합성할 재료가 남지 않습니다.
error-conflicting-options-line-up-needs-two-ranks = { options-conflict }. 정렬에는 기물이 설 줄과 폰이 설 줄이 필요합니다.
error-conflicting-options-safe-home-needs-territory = { options-conflict }. 진영 보장은 집에 관한 규칙이므로 territory=filled가 필요합니다.
error-conflicting-options-safe-home-needs-closed-home = { options-conflict }. enemy-home=closed로 상대의 착수를 막아야 진영이 보장됩니다.
error-bad-piece-code-taken = { code-refused }. { $piece }의 코드입니다.
error-bad-piece-code-shogi = { code-refused }. 쇼기 기물용으로 예약되어 있습니다.
error-bad-piece-code-malformed = { code-refused }. 코드는 영문자 한두 개, 또는 영문자 하나와 숫자 하나입니다.
error-bad-betza-empty = { betza-unreadable }. 비어 있습니다. N이나 mRcpR 같은 행마를 적으세요.
error-bad-betza-too-long = { betza-unreadable }. { $place }번째 문자 “{ $sign }”에서 { $limit }자 한도를 넘습니다.
error-bad-betza-not-betza = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 goChess가 아는 베차 표기가 아닙니다.
error-bad-betza-unknown-leap = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 goChess가 아는 도약이 아닙니다. W F D N A H C Z G 또는 K R B Q를 쓰세요.
error-bad-betza-unknown-modifier = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 goChess가 아는 수식어가 아닙니다.
error-bad-betza-lone-modifier = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 수식어인데 뒤에 대문자 도약이 없습니다.
error-bad-betza-second-modifier = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 앞의 “{ $earlier }” 문자와 함께 쓸 수 없습니다.
error-bad-betza-cannot-be-lame = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 D, A, H, G, N에만 멱을 붙일 수 있습니다.
error-bad-betza-cannot-hop = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 R, B, Q처럼 W나 F를 반복하는 행마만 넘기로 바꿉니다.
error-bad-betza-lone-half = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자 앞에는 f, b, l, r 중 하나가 와야 합니다.
error-bad-betza-no-direction = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자와 “{ $earlier }” 문자의 조합은 이 도약에 없는 방향입니다.
error-bad-betza-lone-range = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 거리이므로 N2처럼 영문자 하나 뒤에 와야 합니다.
error-bad-betza-bad-range = { betza-unreadable }. { $place }번째 문자 “{ $sign }”에서 시작하는 거리가 { $range }인데, 0 또는 2~18이어야 합니다.
error-bad-betza-outside-brackets = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 [W?aD]처럼 대괄호 안에 써야 합니다.
error-bad-betza-before-brackets = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자는 대괄호 앞에 올 수 없습니다. m과 c만 됩니다.
error-bad-betza-unclosed = { betza-unreadable }. { $place }번째의 “{ $sign }” 문자가 닫히지 않았습니다. 두 구간은 [W-F]처럼 쓰세요.
error-bad-betza-not-first-leg = { betza-unreadable }. { $place }번째 문자 “{ $sign }” 자리에는 첫 구간(W, F, D, A, K 중 하나)이 와야 합니다.
error-bad-betza-not-joint = { betza-unreadable }. { $place }번째 문자 “{ $sign }” 자리에는 “-” 또는 “?” 기호가 와야 합니다.
error-bad-betza-not-second-leg = { betza-unreadable }. { $place }번째 문자 “{ $sign }” 자리에는 둘째 구간(W, F, D, A, K, R, B 중 하나)이 와야 합니다.
error-bad-betza-not-bracket = { betza-unreadable }. { $place }번째 문자 “{ $sign }” 자리에는 “]” 기호가 와야 합니다.
error-missing-cost = 자작 기물에는 비용이 필요합니다(예: { $key }=2W2F).
error-too-many-pieces = 한 게임에 자작 기물은 { $limit }개까지 넣을 수 있습니다.
