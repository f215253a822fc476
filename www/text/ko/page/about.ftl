about-title = 게임 방법
about-credit = goChess는 Joe Joyce가 고안해 2007년 Chess Variant Pages에 여러 옵션의 체계로 발표한 게임입니다. 킹을 둘러싼 휴전, 유예 턴, 집, 정렬, 공유 상한, 작은 판, 프리셋은 Joyce가 아니라 저희가 정한 것입니다.
about-licences = goChess는 자유 소프트웨어입니다. { $link }를 참고하세요.
about-licences-link = goChess와 여기에 포함된 소프트웨어의 라이선스
about-rules = 이 대국의 규칙
about-rules-bold = 표준 게임과 다른 부분은 굵게 표시했습니다.
about-rules-pieces = 기물
about-rules-text = 규칙 텍스트
