learn-step-mate-in-one =
    .task = 1수 메이트
    .text = 백 차례입니다.
learn-step-mate-in-two =
    .task = 2수 메이트
    .text = 어떤 수비도 통하지 않는 수를 찾으세요.
    .praise = 바로 그 수가 열쇠입니다.
learn-step-now-mate =
    .task = 이제 메이트하세요
    .text = 흑은 할 만큼 했습니다.
    .hint = 가능한 체크를 모두 살펴보세요.

learn-exercise-priestess = 닿지 않는 곳에서
    .summary = { learn-step-mate-in-one.task }
learn-step-priestess =
    .hint = 여사제가 c6, c7, d6까지 함께 막는 칸을 찾으세요.
    .praise = 점프로 체크하면서 퇴로 셋을 모두 막습니다.

learn-exercise-lightning = 두 갈래 길
    .summary = { learn-step-mate-in-one.task }
learn-step-lightning =
    .hint = 세 칸 떨어지면 길이 둘입니다. 한 칸 가고 점프, 또는 점프하고 한 칸.
    .praise = 흑은 g5와 g6 중 하나만 막을 수 있습니다.

learn-exercise-shaman = 모퉁이를 돌아
    .summary = { learn-step-mate-in-one.task }
learn-step-shaman =
    .hint = 굴절 주술사는 이동할 때 한 번, 킹을 노릴 때 또 한 번 꺾습니다.
    .praise = d5로도 g6으로도 지나가니, 한 수로 둘 다 막을 수는 없습니다.

learn-exercise-twisted = 긴 대각선
    .summary = { learn-step-mate-in-one.task }
learn-step-twisted =
    .hint = 트위스트 나이트가 거쳐 갈 칸이 둘인 곳에서 체크하세요.
    .praise = e5로도 f6으로도 지나가니, 한 수로 둘 다 막을 수는 없습니다.

learn-exercise-largest = 낭비 없이
    .summary = 가장 큰 기물
learn-step-largest =
    .task = 가장 큰 기물을 만드세요
    .text = 이 사슬을 가장 많이 쓰는 기물은 무엇일까요?
    .hint = 일곱 개를 다 쓰는 기물은 없습니다. 사슬이 끊기지 않게 와지르 하나를 빼세요.
    .praise = 아크비숍은 일곱 개 중 여섯 개를 씁니다.

learn-exercise-fork = 태어나자마자 포크
    .summary = 포크를 거는 기물
learn-step-fork =
    .task = 둘 다 공격할 기물을 만드세요
    .text = 새 기물 하나로 룩과 비숍을 공격해야 합니다.
    .hint = e4에서 하나는 나이트 행마로, 하나는 상하좌우 점프로 닿습니다.
    .praise = 둘 다 닿는 것은 재상뿐입니다. 무엇을 만드느냐만큼 어디냐도 중요합니다.

learn-exercise-trident = 한 번에 셋
    .summary = 포크를 거는 기물
learn-step-trident =
    .task = 셋을 모두 공격하세요
    .text = 새 기물 하나로 룩, 비숍, 재상을 공격해야 합니다.
    .hint = 셋 모두에 나이트 행마로 닿는 돌이 있습니다. 와지르에서 두 칸 거리입니다.
    .praise = 긴 사슬이 와지르를 기물이 필요한 곳까지 이어 줍니다.

learn-exercise-alchemy = 난데없이
    .summary = 메이트하는 기물
learn-step-alchemy =
    .task = 메이트할 기물을 만드세요
    .text = 연금술 같은 규칙에서는 체스 중에도 합성할 수 있습니다.
    .hint = 킹은 c3에서 대각선 점프 두 번 거리에 있습니다.
    .praise = 올리펀트가 e5로 점프한 뒤 다시 킹에게 점프합니다.

learn-exercise-minister = 선물
    .summary = { learn-step-mate-in-two.task }
learn-step-minister =
    .hint = 코끼리를 내주어 수비 기물을 꾀어내세요.
learn-step-minister-mate =
    .praise = 코끼리가 재상의 길을 열었습니다.

learn-exercise-general = 수비 제거
    .summary = { learn-step-mate-in-two.task }
learn-step-general =
    .hint = 점프 장군이 체크할 두 칸을 흑 기물 하나가 모두 지키고 있습니다.
learn-step-general-mate =
    .praise = 워머신이 사라지자 점프 장군이 파고듭니다.

learn-exercise-archbishop = 십자 포화
    .summary = { learn-step-mate-in-two.task }
learn-step-archbishop =
    .hint = 멀리서 체크하는 것으로 시작하세요.
learn-step-archbishop-mate =
    .praise = 막으면 아크비숍이, 달아나면 영웅이 메이트합니다.

learn-exercise-hero = 흑이 둘 차례
    .summary = { learn-step-mate-in-two.task }
learn-step-hero =
    .hint = 체크는 아직입니다. 나이트를 가까이 두고 흑이 스스로 무너지게 하세요.
learn-step-hero-mate =
    .praise = 흑은 두어야만 했고, 어떤 수를 두어도 굴절 영웅이 들어옵니다.
