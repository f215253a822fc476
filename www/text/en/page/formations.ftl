## The dialog in which a side's drops and builds are saved, and played again.

formations-title = Formations
formations-introduction = A formation is one side’s drops and builds. Choose one to have it played for you, with either colour. It stops when your opponent gets in its way.
formations-about =
    { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    } and { $builds ->
        [one] { $builds } build
       *[other] { $builds } builds
    } on { $size }×{ $size }
formations-damaged = This one is damaged, or from a later version.
formations-mirrored = Mirrored
formations-ask-delete = Delete…
formations-delete = Delete
formations-keep = Keep
formations-from-game = From this game
formations-name = Name for this formation
    .placeholder = Name it
formations-default-name = Formation
formations-numbered = { $name } { $number }
formations-save = Save { side }’s
formations-not-saved = It cannot be saved. { $reason }
