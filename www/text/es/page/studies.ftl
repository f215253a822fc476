studies-title = Estudios
studies-about = Un estudio es un conjunto de partidas y posiciones con tus comentarios, variantes y dibujos. Puedes publicarlo como un solo archivo o una página web.
studies-new = Nuevo estudio
studies-chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
studies-newer = Estudio de una versión posterior
studies-damaged = Estudio dañado
studies-loose-chapters = Sus capítulos están entre las partidas.
studies-save-unreadable = Guardar como archivo
study-heading = Estudio
study-untitled = Estudio sin título
study-numbered-chapter = Capítulo { $number }
study-title = Título
study-author = Autor
study-chapters = Capítulos
study-chapter-name = Nombre del capítulo { $number }
study-open-chapter = Abrir
study-raise-chapter = Subir el capítulo { $number }
study-lower-chapter = Bajar el capítulo { $number }
study-delete-chapter = Eliminar el capítulo { $number }…
study-set-aside =
    { $count ->
        [one] { $count } dato apartado
       *[other] { $count } datos apartados
    }
study-unsaved-chapter = Sin guardar: se perderá al cerrar esta pestaña.
study-add-game = Añadir esta partida
study-add-position = Añadir esta posición
study-add-file = Añadir partidas de un archivo…
study-about-chapters = Un capítulo es una copia de lo que hay en el tablero. Ábrelo para añadir jugadas, variantes, comentarios y dibujos.
study-delete = Eliminar el estudio…
study-delete-question =
    { $count ->
        [0] ¿Eliminar el estudio?
        [one] ¿Eliminar el estudio y su capítulo?
       *[other] ¿Eliminar el estudio y sus { $count } capítulos?
    }
study-confirm-delete = Eliminar
study-keep = Conservar
study-done = Listo
study-save-record = Guardar como registro
study-save-page = Guardar como página web
study-needs-script = Este estudio necesita JavaScript.
study-comment = Comentar
study-draw = Dibujar
study-edit = Editar estudio
study-damaged-chapter = Ese capítulo está dañado. { $cause }
study-unreadable-chapter = Está dañado o es de una versión posterior.
study-game-left-out = Se omitió la partida { $number } del archivo. { $cause }
study-game-merged = La partida { $number } del archivo se unificó con tu capítulo, y se apartaron los datos más antiguos.
study-taken-over = Una versión posterior de goChess tomó el control de este estudio.
error-not-saved = No se puede guardar el estudio. { $cause }
error-no-study = Este estudio se eliminó.
error-no-chapters = No se puede leer ningún capítulo de este estudio.
error-too-many-chapters = Un estudio admite { $limit } capítulos, y este tendría { $count }.
error-bad-chapter = No se puede escribir el capítulo «{ $name }». { $cause }
error-no-script = Una página web necesita el archivo go-chess.js, y este sitio no lo entregó. Comprueba tu conexión e inténtalo de nuevo.
