error-worker-not-started-search = 它的后台线程无法启动，可能被此页面或浏览器禁止了。
error-worker-failed-search = 它的后台线程出错了。
error-worker-silent = 它的后台线程已停止响应。
