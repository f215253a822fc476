queue-army = Programmer cette armée
queue-open = Programmer un coup
queue-line = Programmer cette ligne
