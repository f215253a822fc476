storage-full = El almacenamiento de este navegador está lleno.
storage-blocked = Este navegador bloquea el almacenamiento.
storage-taken-over = Una versión posterior de goChess tomó el control de los datos.
safari-note = Safari borra lo que guarda un sitio tras siete días sin visitarlo, salvo que el sitio esté en la pantalla de inicio o en el Dock. Allí empieza vacío, así que haz antes una copia de seguridad en Safari y luego restáurala allí.
unsaved-title = Esta partida no está guardada
unsaved-text = No se pudo guardar. { $reason } Si sales de ella, la encontrarás en «Mis partidas», pero solo hasta que cierres esta pestaña.
unsaved-download = Guardar como archivo
unsaved-leave = Salir
unsaved-stay = Quedarme
summary-title = { $rules }: { $white } – { $black }
summary-turn = Juegan { side.definite }
summary-own-turn = Tu turno
summary-actions =
    { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }
summary-newer = Partida de una versión posterior
    .detail = Actualiza goChess para abrirla.
summary-damaged = Partida dañada
    .detail = No se puede leer, pero puedes guardar lo que queda de ella.
my-games-title = Mis partidas
my-games-none = Aún no hay partidas.
my-games-no-others = Aún no hay otras partidas.
my-games-unsaved = Sin guardar: se perderá al cerrar esta pestaña.
my-games-set-aside =
    { $count ->
        [one] { $count } dato apartado
       *[other] { $count } datos apartados
    }
my-games-save = Guardar como archivo
my-games-ask-delete = Eliminar…
my-games-delete = Eliminar
my-games-keep = Conservar
my-games-note = Las partidas se guardan solas tras cada cambio, solo en este navegador.
my-games-persistent = El navegador aceptó conservarlas aunque le falte espacio.
my-games-not-persistent = El navegador puede borrarlas si le falta espacio.
my-games-backup-note = Una copia de seguridad incluye todas tus partidas, estudios, reglamentos y formaciones, y tu progreso. También incluye tus puestos en las partidas en línea, así que no la compartas.
my-games-persist = Pedir que se conserven
my-games-restore = Restaurar copia…
my-games-back-up = Guardar copia
list-show-more = Ver más
dialog-done = Listo
backup-newer = Esta copia de seguridad es de una versión posterior. Actualiza goChess para abrirla.
backup-damaged = No es una copia de seguridad de goChess, o está dañada.
backup-restored = Restaurado: { $things }.
backup-restored-part = Restaurado: { $things }. El almacenamiento no admitió { $left } más, así que conserva el archivo.
backup-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
backup-rule-sets =
    { $count ->
        [one] { $count } reglamento
       *[other] { $count } reglamentos
    }
backup-formations =
    { $count ->
        [one] { $count } formación
       *[other] { $count } formaciones
    }
backup-studies =
    { $count ->
        [one] { $count } estudio
       *[other] { $count } estudios
    }
backup-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
backup-merged =
    { $count ->
        [one] { $count } partida se unificó
       *[other] { $count } partidas se unificaron
    } con la versión de aquí.
backup-set-aside =
    En { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } se apartaron datos más antiguos, que puedes recuperar.
backup-name-taken = El nombre «{ $name }» ya estaba en uso, así que el de la copia lleva la marca «{ $mark }».
backup-where = Las partidas están en «Mis partidas».
set-aside-title = Datos apartados
set-aside-none = No hay nada apartado.
set-aside-note = Estos datos se apartaron al unificar dos versiones de la partida. Si recuperas uno, se aparta a su vez el que ocupaba su lugar.
set-aside-news = Se conserva lo más reciente y se aparta lo anterior en { $fields }.
set-aside-more = { $count } más
set-aside-now = Ahora: { $value }
set-aside-now-nothing = Ahora: nada
set-aside-put-back = Recuperar
set-aside-discard = Descartar
set-aside-position-gone = Esa posición ya no está en la partida. Vuelve a jugar hasta ella primero.
set-aside-field-seats = los jugadores
    .heading = Los jugadores
set-aside-field-clock = los tiempos del reloj
    .heading = Los tiempos del reloj
set-aside-field-name = el nombre de { side.definite }
    .heading = El nombre de { side.definite }
set-aside-field-tag = la etiqueta { $name }
    .heading = La etiqueta { $name }
set-aside-field-prose = el comentario { set-aside-place }
    .heading = El comentario { set-aside-place }
set-aside-field-arrows = las flechas { set-aside-place }
    .heading = Las flechas { set-aside-place }
set-aside-field-marks = los círculos { set-aside-place }
    .heading = Los círculos { set-aside-place }
set-aside-field-labels = los rótulos { set-aside-place }
    .heading = Los rótulos { set-aside-place }
set-aside-field-reach = el alcance { set-aside-place }
    .heading = El alcance { set-aside-place }
set-aside-field-crop = el recorte { set-aside-place }
    .heading = El recorte { set-aside-place }
set-aside-field-caption = el pie de imagen { set-aside-place }
    .heading = El pie de imagen { set-aside-place }
set-aside-place =
    { $length ->
        [0] del inicio
       *[other] tras la acción { $length } ({ $action })
    }
set-aside-text = «{ $text }»
set-aside-seat-human = { side }: en esta pantalla.
set-aside-seat-link = { side }: un amigo, por enlace.
set-aside-seat-live = { side }: un amigo, en línea.
set-aside-computer = { side }: la máquina, en el nivel { $level } y con el estilo { $style }.
set-aside-times =
    Los tiempos de { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }.
