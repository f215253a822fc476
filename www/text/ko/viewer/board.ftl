board-no-canvas = 이 브라우저는 캔버스에 그림을 그릴 수 없습니다.
