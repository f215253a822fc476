error-worker-not-started-search = 백그라운드 스레드를 시작하지 못했습니다. 이 페이지나 브라우저가 막고 있을 수 있습니다.
error-worker-failed-search = 백그라운드 스레드에 오류가 생겼습니다.
error-worker-silent = 백그라운드 스레드가 응답하지 않습니다.
