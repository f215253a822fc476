queue-army = Programar este exército
queue-open = Programar resposta
queue-line = Programar esta linha
