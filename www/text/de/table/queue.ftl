queue-army = Diese Armee vormerken
queue-open = Antwort vormerken
queue-line = Zugfolge vormerken
