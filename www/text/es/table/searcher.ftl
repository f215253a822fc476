error-worker-not-started-search = No se pudo iniciar su proceso en segundo plano. Puede que esta página o el navegador lo impidan.
error-worker-failed-search = Su proceso en segundo plano falló.
error-worker-silent = Su proceso en segundo plano dejó de responder.
