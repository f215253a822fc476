moves-none = 아직 둔 수가 없습니다.
moves-earlier = 이전 수순
moves-later = 이후 수순
moves-variation = 변화도
moves-earlier-variations = 이전 변화도 { $count }개
moves-more-variations = 변화도 { $count }개 더

moves-mover = { side } { $piece }
moves-built = { $piece } { $square }
moves-pass = 패스
moves-resign = { side } 기권
moves-timeout = { side } 시간패
moves-timeout-draw = { side } 시간 초과
moves-draw = 합의 무승부

moves-inputs = { $built }: { $inputs }에서 합성.
moves-inputs-linked = { $built }: { $inputs }에서 합성, 촉매는 { $catalysts }.
