formations-title = Formationen
formations-introduction = Eine Formation ist, was eine Seite gesetzt und gebaut hat. Wähle eine, und sie wird für dich gespielt, mit beliebiger Farbe. Sie hält an, wenn dein Gegner ihr in die Quere kommt.
formations-about =
    { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    } und { $builds ->
        [one] { $builds } Bauzug
       *[other] { $builds } Bauzüge
    } auf { $size }×{ $size }
formations-damaged = Diese ist beschädigt oder aus einer neueren Version.
formations-mirrored = Gespiegelt
formations-ask-delete = Löschen…
formations-delete = Löschen
formations-keep = Behalten
formations-from-game = Aus dieser Partie
formations-name = Name für diese Formation
    .placeholder = Name
formations-default-name = Formation
formations-numbered = { $name } { $number }
formations-save = { side } speichern
formations-not-saved = Sie lässt sich nicht speichern. { $reason }
