queue-army = Programar este ejército
queue-open = Programar respuesta
queue-line = Programar esta línea
