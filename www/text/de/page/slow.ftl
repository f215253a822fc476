time-days =
    Jede Seite hat { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } pro Zug.
time-choice-days =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }

days-left-days =
    { $hours ->
        [0] { $days } T
       *[other] { $days } T { $hours } h
    }
days-left-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
days-left-minutes = { $minutes } min
days-left-none = Überfällig

page-title-count = ({ $count }) { $title }
summary-draw-offered = Remis angeboten
summary-time-left = noch { $time }

queue-task-expect = Spiele, was du von deinem Gegenüber erwartest, und dann deine Antwort.
queue-task-reply = Spiele jetzt deine Antwort.
queue-task-more = Merke diese Zugfolge vor oder spiele, was du als Nächstes erwartest.
queue-no-ending = Aufgeben und Remis lassen sich nicht vormerken.
queue-added = Die Zugfolge ist vorgemerkt.
queue-title = Vorgemerkt
queue-remove = Zugfolge { $number } entfernen
queue-note = Was du vormerkst, siehst nur du. Gespielt wird es, sobald goChess geöffnet ist.
