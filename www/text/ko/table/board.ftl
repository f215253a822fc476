board-instructions = 판입니다. 방향키로 커서를 옮기고 Enter로 실행합니다. 물음표를 누르면 모든 단축키가 나옵니다.
board-zoom-out = 판 전체 보기

board-piece-hanging = { $piece }, 잡힐 위험
board-piece-in-atari = { $piece }, 단수
board-tap-again = { $square }: 한 번 더 탭

board-empty = 빈칸
board-for-piece = { $piece } 놓을 자리
board-likely-owner = { side }의 집 예상
board-mark-selected = 선택됨
board-mark-move = 이동 가능
board-mark-capture = 잡을 수 있음
board-mark-candidate = 합성 가능
board-mark-target = 놓을 수 있음
board-mark-catalyst = 촉매
board-mark-check = 체크 상태
board-mark-checker = 공격 중
board-mark-threatened = 공격받는 중
board-mark-hanging = 잡힐 위험
board-mark-atari = 단수
board-mark-hint = 힌트
