error-worker-not-started-search = Sa tâche d’arrière-plan n’a pas pu être lancée. Cette page ou ce navigateur l’interdit peut-être.
error-worker-failed-search = Sa tâche d’arrière-plan a échoué.
error-worker-silent = Sa tâche d’arrière-plan ne répond plus.
