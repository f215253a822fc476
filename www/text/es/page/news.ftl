news-dismiss = Cerrar
news-bad-link = No se puede abrir ese enlace. { $reason }
news-not-opened = No se puede abrir. { $reason }
news-friends-not-loaded = No se pudo cargar el juego en línea. Comprueba tu conexión y recarga la página.
news-settings-unsaved = Tus ajustes solo durarán esta visita. { $reason }
news-unsaved = Esta partida no se está guardando y se perderá al cerrar esta pestaña. { $reason }
news-deleted = Eliminaste esta partida. Solo volverá a guardarse si sigues jugando.
news-keep-deleted = Mejor conservarla
news-back-up = Guardar copia
news-from-safari = Las partidas que jugaste en Safari no pasan aquí solas. Elige allí «Guardar copia», en «Mis partidas», y restaura aquí ese archivo.
news-restore = Restaurar una copia
news-update = Hay una nueva versión de goChess. Tu partida queda como está.
news-update-now = Actualizar
news-review-live = Una partida en línea se puede revisar cuando termina.
news-review-empty = Aún no se ha jugado nada, así que no hay nada que revisar.
news-merged-version = Esta partida se unificó con otra versión de ella.
news-merged-file = El archivo se unificó con tu partida.
news-see-set-aside = Ver los datos apartados
news-from-friend = Un amigo te envió esta partida. Juegas con { side.definite }.
news-finished-from-friend = Un amigo te envió esta partida terminada.
news-game-between = Es una partida de { $black } contra { $white }.
news-behind =
    Esta partida lleva { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    } más que ese { $source ->
        [file] archivo
       *[link] enlace
    }.
news-show-as-it-was = Verla como estaba
news-another-game = Es otra partida
news-aside =
    Ese { $source ->
        [file] archivo
       *[link] enlace
    } tiene acciones que no están en tu partida. Se muestran como variante, y tu partida sigue como estaba.
news-go-on-from =
    { $source ->
        [file] Seguir desde el archivo
       *[link] Seguir desde el enlace
    }
reply-over = La partida ha terminado.
reply-draw-offered = Ofreciste tablas.
reply-opponent-begins = Empieza tu rival.
reply-turn-done = Terminaste tu turno.
reply-send = Envía este enlace a tu rival.
reply-draw-declined = Rechazaste las tablas.
reply-by-link = Envío manual de enlaces.
reply-go-online = Jugar en línea
link-share = Compartir…
reply-link = Enlace de respuesta
reply-copy = Copiar enlace de respuesta
