board-instructions = 棋盘。方向键移动光标，Enter键执行操作，问号键列出所有快捷键。
board-zoom-out = 显示整个棋盘

board-piece-hanging = { $piece }，悬子
board-piece-in-atari = { $piece }，被打吃
board-tap-again = { $square }：再点一次

board-empty = 空
board-for-piece = 可放{ $piece }
board-likely-owner = 可能归{ side }
board-mark-selected = 已选中
board-mark-move = 可走到此处
board-mark-capture = 可以吃
board-mark-candidate = 可参与合成
board-mark-target = 可放在此处
board-mark-catalyst = 催化子
board-mark-check = 被将军
board-mark-checker = 正在攻击
board-mark-threatened = 受攻击
board-mark-hanging = 悬子
board-mark-atari = 被打吃
board-mark-hint = 提示
