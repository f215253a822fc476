invite-title = Jugar con un amigo
invite-text = Envía un solo enlace a tu amigo. Después se puede jugar en el momento, o cada uno cuando le convenga.
invite-known = La partida sigue en línea, para que cada uno pueda jugar aunque el otro no esté.
invite-create = Crear invitación
friend-name = Tu nombre
    .placeholder = Opcional
friend-no-network = Sin red: enviar los enlaces a mano
friend-needs-https = Para jugar en línea, la página debe servirse por https o abrirse desde un archivo.

privacy-title = Quién ve qué
privacy-relays = { $subject } guardan la partida cifrada, y se les pide que la borren a los { $days } días: { $servers }. No pueden leerla. Ven tu dirección de red y cuándo juegas.
    .subject = Los repetidores
privacy-relays-watching = { $subject } ponen en contacto a los navegadores: { $servers }. Ven tu dirección de red y cuándo miras la partida.
    .subject = Los repetidores
privacy-ice = { $subject } buscan una ruta directa entre los navegadores: { $servers }. También ven tu dirección de red.
    .subject = Los servidores STUN y TURN
privacy-public-ice = { $subject } de Google y Cloudflare buscan una ruta directa entre los navegadores. También ven tu dirección de red.
    .subject = Los servidores STUN
privacy-friend = { $subject } ve tu dirección de red y tu nombre. Cualquier otra persona que tenga la invitación también puede verlos, y leer la partida, pero no el chat.
    .subject = Tu amigo
privacy-player = { $subject } también ve tu dirección de red, igual que cualquier otra persona que abra el enlace.
    .subject = Quien te invita
privacy-background = Hasta que los dos jugadores tengan el resultado, goChess pide la partida a los repetidores siempre que tengas la página abierta.

invitation-link = Enlace de invitación
    .title = Invita a tu amigo
invitation-send = Envía este enlace a tu amigo. El puesto es para quien lo acepte primero, y no hace falta que dejes esta página abierta.
invitation-return = Con este enlace tu amigo vuelve a la partida. Si lo abre en otro navegador, se te preguntará si ese navegador puede ocupar su puesto.
invitation-copy = Copiar enlace
invitation-qr = El enlace como código QR
invitation-own-disk = Este enlace apunta a tu propio disco. Otras personas pueden abrirlo pegándolo en su goChess.
seat-link = Enlace privado
    .title = Jugar en otro dispositivo
    .text = Abre este enlace en tu otro navegador o escanéalo con tu teléfono. No se lo des a nadie: quien lo tenga puede jugar en tu nombre.
spectators-link = Enlace para espectadores
    .title = Invitar a espectadores
    .text = Con este enlace, hasta { $max } personas pueden mirar la partida mientras la tengas abierta. No pueden jugar ni leer el chat, pero ven tu dirección de red.

invitation-newer = Este enlace es de una versión posterior. Actualiza goChess para abrirlo.
invitation-damaged = Este enlace está dañado o cortado. Pídelo de nuevo.
invitation-own = Esa invitación es tuya. Debe abrirla tu amigo, en otro navegador.
accept-title-play = Un amigo te invita a jugar
accept-title-watch = Un amigo te invita a mirar
accept-title-move = Sigue aquí tu partida
accept-own-seat = Este es el enlace privado a tu puesto. También puedes seguir usando tu otro dispositivo.
accept-rule-changes = En qué difieren del juego estándar
accept-no-clock = Sin reloj.
accept-play = Aceptar
accept-watch = Mirar
accept-move = Jugar aquí

servers-title = Servidores para jugar en línea
servers-relays = Repetidores
    .note = Repetidores (relays) de Nostr para las invitaciones que crees a partir de ahora. Cada invitación indica los suyos.
servers-ice = STUN y TURN
    .note = Ayudan a dos navegadores a conectarse directamente, lo que es más rápido que usar repetidores. Con «{ $none }» no se usa ningún servidor, y eso basta dentro de una misma red.
servers-hint-site = Vacío para usar los de este sitio, o { $example }
servers-hint-public = Vacío para usar los públicos, o { $example }
servers-save = Guardar
servers-bad-relay = «{ $text }» no es un repetidor. Debe tener la forma { $relay }.
servers-bad-ice = «{ $text }» no es un servidor. Debe tener la forma { $stun } o { $turn }.
servers-too-many = Se admiten { $max } repetidores como máximo.

friend-panel = Partida con un amigo
friend-status-connected = Conectado
friend-status-watching = Mirando en vivo
friend-status-connecting = Conectando…
friend-status-waiting = Esperando a tu amigo…
friend-status-sending = Enviando…
friend-status-sent = Enviado. Puedes cerrar la página.
friend-status-sent-timed = Enviado.
friend-status-by-hand = { reply-by-link }
friend-status-relayed = Al día.
friend-status-failed = Sin conexión.
friend-status-off = Sin conexión.
friend-clocks-stopped = Los relojes están detenidos.
friend-spectators = { $count } mirando
friend-connect = Conectar
friend-connect-here = Conectar aquí
friend-elsewhere = Esta partida está conectada en otra pestaña.
friend-servers = Servidores…
friend-needs-both = En esta partida los dos jugadores deben estar presentes a la vez. Con los repetidores, cada uno puede jugar aunque el otro no esté.
friend-use-relays = Usar repetidores…
trouble-unreachable = Ningún repetidor responde. Se seguirá intentando; mientras tanto, puedes enviar la partida con un enlace.
trouble-refused = Ningún repetidor acepta la partida, así que por ahora hay que enviarla con un enlace. { $relay } dice: «{ $reason }»
trouble-limited = Los repetidores pidieron una pausa. La partida se enviará en cuanto lo permitan.
trouble-fast-clock = No hay conexión directa, y los repetidores son demasiado lentos para este reloj. A veces tendrás que esperar a que llegue una acción, pero eso no te quita tiempo.

friend-options = Opciones
friend-option-move-seat = Jugar en otro dispositivo
    .about = Un enlace privado lleva allí tu puesto.
friend-option-invitation = Invitación
    .about = Con ella tu amigo vuelve a la partida.
friend-option-spectators = Espectadores
    .about = Un enlace para que otros miren la partida.
friend-option-notify = Avisarme
    .about = Cuando sea tu turno, si goChess está abierto.
friend-option-no-network = Dejar de usar la red
    .about = Los enlaces se enviarán a mano.
    .timed = Además, tu amigo podrá reclamar la partida por tiempo.
friend-option-by-hand = Si todo lo demás falla, envía este enlace a tu amigo.

seat-missing = Esta partida se juega en línea, pero no desde este navegador. Abre aquí tu invitación, o elige «Jugar en otro dispositivo» en las «Opciones» del otro navegador.
seat-new-invitation = Nueva invitación
seat-by-link = Seguir por enlace
seat-other-side = Juego con { side.definite }
seat-taken = Otro navegador tiene este puesto, así que lo que juegues aquí no cuenta. Si eras tú, se le está pidiendo a tu amigo que le dé el puesto a este.
seat-asked = Otro navegador pide el puesto de { claim-silent.friend }, con el nombre «{ $applicant }». Dáselo solo si tu amigo cambió de navegador.
seat-asked-unnamed = Otro navegador pide el puesto de { claim-silent.friend }. Dáselo solo si tu amigo cambió de navegador.
seat-give = Dar el puesto

claim-grace = Sin noticias de { claim-silent.friend }. A los { $minutes } minutos se detienen los relojes y, si es su turno, puedes reclamar la partida.
# A friend without a name is called by a side, which is plural. These attributes keep the verbs singular.
claim-silent = Sin noticias de { claim-silent.friend }.
    .friend =
        { $name ->
            [Blancas] tu rival
            [Negras] tu rival
           *[other] { $name }
        }
    .opening =
        { $name ->
            [Blancas] Tu rival
            [Negras] Tu rival
           *[other] { $name }
        }
claim-left = { claim-silent.opening } se fue. Puedes reclamar la partida o esperar: los relojes están detenidos.
claim-overdue = { claim-silent.opening } agotó sus días. Puedes reclamar la partida o esperar.
claim-overdue-unseen = { claim-silent.opening } agotó sus días, y quizá no haya visto tu última acción. Puedes reclamar la partida o esperar.
claim-game = Reclamar la partida

notify-your-turn = { claim-silent.opening } ya jugó. Es tu turno.
notify-over = Terminó tu partida con { claim-silent.friend }.
notify-asked = { claim-silent.opening } espera tu respuesta.
notify-rematch = Empezó tu revancha con { claim-silent.friend }.
notify-chat = { claim-silent.opening } te escribió.
unseen-your-turn = Tu reloj corre en la partida con { claim-silent.friend }.
unseen-goes-on = Tu partida con reloj contra { claim-silent.friend } sigue en marcha.
unseen-return = Volver a la partida

friend-other-game = El navegador de tu amigo muestra algo que no es esta partida. La tuya sigue igual.
friend-differs = Tu partida y la de tu amigo no coinciden.
friend-differs-both = { friend-after-shared }, tú tienes «{ $here }» y tu amigo tiene «{ $there }».
friend-differs-here = { friend-after-shared }, tú tienes «{ $here }» y tu amigo no tiene nada.
friend-differs-there = { friend-after-shared }, tú no tienes nada y tu amigo tiene «{ $there }».
friend-after-shared =
    Tras { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }
friend-differs-advice = Acuerda con tu amigo quién cede.
friend-give-way = Usar su versión

friend-decline = Rechazar
friend-takeback-asked = { claim-silent.opening } pide deshacer su última acción.
friend-takeback-allow = Permitir
friend-takeback-sent = Pediste deshacer tu última acción.
friend-declined-takeback = Tu amigo no aceptó deshacer la acción.
friend-rematch-asked = { claim-silent.opening } ofrece la revancha, con los colores cambiados.
friend-rematch-asked-handicap = { claim-silent.opening } ofrece la revancha, con los mismos colores y el mismo hándicap.
friend-rematch-accept = Jugar otra vez
friend-rematch-sent = Ofreciste la revancha.
friend-rematch-sent-away = Ofreciste la revancha. Tu amigo verá la oferta si también la pide o si abre el enlace de abajo.
friend-declined-rematch = Tu amigo rechazó la revancha.
friend-forecast-asked = { claim-silent.opening } propone mostrar a ambos quién va ganando.
friend-forecast-accept = Mostrarlo
friend-forecast-outdated = Tu amigo no puede aceptar el pronóstico hasta que actualice goChess.

chat-log = Chat
chat-you = Tú
chat-line = { $name }: { $text }
chat-message = Mensaje
    .placeholder = Escribe algo
chat-send = Enviar
chat-mute = Silenciar chat
chat-unmute = Reactivar chat
chat-friend-muted = { claim-silent.opening } silenció el chat y por ahora no recibe tus mensajes.
