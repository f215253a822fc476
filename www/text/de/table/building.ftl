cue-select = Auswählen
cue-select-instead = Stattdessen auswählen
cue-let-go = Abwählen
cue-chain = Zur Kette hinzufügen
cue-stack = Hier stapeln
cue-move = Hierher ziehen
cue-capture = Schlagen
cue-castle = Rochieren
cue-place = { $piece } hierher
cue-drop =
    { $taken ->
        [0] { $piece } setzen
        [one] { $piece } setzen und { $taken } Stein fangen
       *[other] { $piece } setzen und { $taken } Steine fangen
    }
next-pair = Nächstes Paar: { $squares }

building-title = Bauen
palette-title = Figuren zum Bauen
palette-tile =
    { $count ->
        [0] { $piece }: { $stones }.
       *[other] { $piece }: { $stones }. Du hast { $count }.
    }
palette-build = Bauen
palette-wait = Du kannst die Figur bauen, wenn du am Zug bist.
palette-taken = Schon an { side } vergeben: Das Limit gilt für beide zusammen.
palette-too-few = Zu wenige Steine: Du brauchst noch { $stones }.
palette-apart = Du hast die Steine, aber die passenden berühren sich gerade nicht.
palette-no-stack = Du hast die Steine, aber in einem Zug lassen sie sich nicht dazu stapeln.
palette-origin = Die Figur entstünde auf { $square }, aus { $squares }.
palette-uses-up = Das verbraucht { $pieces }.
palette-leaves = Danach noch baubar: { $pieces }.
palette-leaves-all = Die anderen Figuren blieben baubar.
palette-leaves-nothing = Danach könntest du nichts mehr bauen.
palette-rules-out = Danach nicht mehr baubar: { $pieces }.
budget-left = Steine übrig
    .label = Du hast { $stones } übrig.
budget-after = Danach übrig
    .label = Danach hättest du { $stones } übrig.
line-up-caption = Aufstellung zu Beginn der { last-phase }phase

armies-open = Fertige Armeen
armies-leave = Einzeln wählen
armies-thinking = Armeen werden geplant…
armies-waiting = Armeen werden dir angeboten, wenn du am Zug bist.
armies-failed = Der Computer kann keine Armee planen. { $reason }
armies-retry = Erneut versuchen
armies-count =
    { $count ->
        [0] Der Computer würde nichts mehr bauen.
        [one] Es gibt eine Armee zum Nehmen oder Ändern.
       *[other] Es gibt { $count } Armeen zum Nehmen oder Ändern.
    }
armies-group =
    { $count ->
        [one] { $piece }
       *[other] { $piece } ×{ $count }
    }
armies-take = Nehmen
    .label = Diese Armee nehmen: { $pieces }
armies-change = Armee { $number } ändern
draft-open = Armee planen
draft-title = Deine geplante Armee
draft-remove = Entferne { FORM($piece, "accusative") }
draft-build = Diese Armee bauen
draft-turns =
    { $turns ->
        [one] { $turns } Zug übrig
       *[other] { $turns } Züge übrig
    }

plan-still-to-build = Noch zu bauen:
plan-army-waits = Deine Armee ist fertig und wartet auf die andere.
plan-army-complete = Deine Armee ist fertig. Passe, wenn du so weit bist.
plan-stopped-army = Das Bauen wurde angehalten. { $reason }
plan-stopped-formation = Die Formation wurde angehalten. { $reason }
plan-piece-taken = Dein Gegner war schneller: { $pieces }.
plan-piece-left-out = { FORM($piece, "capitalised") } entfällt. { $reason }
plan-action-left-out = { $action } entfällt. { $reason }
plan-other-mark = Der Stein bekäme jetzt das andere Zeichen.
plan-captured = Dein Gegner hat Gefangene gemacht.
plan-atari = Dein Stein auf { $square } steht im Atari.
plan-stones-down = Alle ihre Steine sind gesetzt.
plan-complete = Sie ist fertig.

workshop-title = Werkstatt
workshop-unit = { $piece } auf { $square }
workshop-selected = { $count } ausgewählt
workshop-clear = Leeren
workshop-pile = zum Weiterbauen
    .title = Ein Stapel zieht nie, aber du kannst weiter darauf stapeln.
workshop-catalysts = Verbunden über { $squares }. Ein Katalysator bleibt, wie er ist.
workshop-several = Mehrere Ergebnisse
workshop-or-several = Oder mehrere Ergebnisse
workshop-open-bench = Werkbank öffnen
workshop-stack-first = …oder erst auf { $square } stapeln
workshop-add = { $square } hinzufügen
workshop-one-more =
    { $atom ->
        [W] Mit einem Wesir mehr
       *[F] Mit einem Fers mehr
    }
workshop-none-at-hand =
    { $atom ->
        [W] Kein Wesir in der Nähe
       *[F] Kein Fers in der Nähe
    }
workbench-title = Werkbank
workbench-pool = Im Vorrat: { $stones }
workbench-take = Aus dem Vorrat nehmen
workbench-put-back = Zurücklegen
workbench-empty = Der Vorrat ist leer.
workbench-place = Der Vorrat ist leer. Stelle jedes Ergebnis aufs Brett.
workbench-stuck = { $reason } Lege ein Ergebnis zurück und versuch es noch einmal.
workbench-unfinished = Mach an der Werkbank fertig oder verlasse sie mit „Zurück“.
