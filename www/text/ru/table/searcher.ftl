error-worker-not-started-search = Его фоновый поток не запустился. Возможно, это запрещает страница или браузер.
error-worker-failed-search = В его фоновом потоке произошёл сбой.
error-worker-silent = Его фоновый поток перестал отвечать.
