board-no-canvas = このブラウザーはcanvasに描画できません。
