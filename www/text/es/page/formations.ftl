formations-title = Formaciones
formations-introduction = Una formación es lo que coloca y construye un bando. Elige una y se jugará sola, con cualquier color. Se detiene si tu rival se interpone.
formations-about =
    { $stones ->
        [one] { $stones } piedra
       *[other] { $stones } piedras
    } y { $builds ->
        [one] { $builds } construcción
       *[other] { $builds } construcciones
    } en { $size }×{ $size }
formations-damaged = Está dañada o es de una versión posterior.
formations-mirrored = En espejo
formations-ask-delete = Eliminar…
formations-delete = Eliminar
formations-keep = Conservar
formations-from-game = De esta partida
formations-name = Nombre de esta formación
    .placeholder = Ponle nombre
formations-default-name = Formación
formations-numbered = { $name } { $number }
formations-save = Guardar la de { side.definite }
formations-not-saved = No se puede guardar. { $reason }
