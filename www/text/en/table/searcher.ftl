## Why the computer cannot think. Each follows a sentence about the computer.

error-worker-not-started-search = Its background thread could not be started. This page or browser may forbid it.
error-worker-failed-search = Its background thread failed.
error-worker-silent = Its background thread has stopped answering.
