error-worker-not-started-search = Não foi possível iniciar o processo dele em segundo plano. Talvez esta página ou o navegador o proíba.
error-worker-failed-search = O processo dele em segundo plano falhou.
error-worker-silent = O processo dele em segundo plano parou de responder.
