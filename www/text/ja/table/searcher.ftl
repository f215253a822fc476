error-worker-not-started-search = バックグラウンドスレッドを開始できませんでした。このページかブラウザーで禁止されている可能性があります。
error-worker-failed-search = バックグラウンドスレッドでエラーが起きました。
error-worker-silent = バックグラウンドスレッドが応答しなくなりました。
