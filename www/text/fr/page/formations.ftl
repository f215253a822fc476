formations-title = Formations
formations-introduction = Une formation, ce sont les poses et les constructions d’un joueur. Choisissez-en une : elle sera jouée pour vous, avec l’une ou l’autre couleur. Elle s’arrête si votre adversaire la gêne.
formations-about =
    { $stones ->
        [one] { $stones } pierre
       *[other] { $stones } pierres
    } et { $builds ->
        [one] { $builds } construction
       *[other] { $builds } constructions
    } sur { $size }×{ $size }
formations-damaged = Celle-ci est endommagée, ou vient d’une version plus récente.
formations-mirrored = En miroir
formations-ask-delete = Supprimer…
formations-delete = Supprimer
formations-keep = Garder
formations-from-game = D’après cette partie
formations-name = Nom de cette formation
    .placeholder = Nommez-la
formations-default-name = Formation
formations-numbered = { $name } { $number }
formations-save = Enregistrer celle des { side }
formations-not-saved = Impossible de l’enregistrer. { $reason }
