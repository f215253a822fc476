invite-title = Jogar com um amigo
invite-text = Mande um único link ao seu amigo. Vocês podem jogar na hora, ou cada um quando puder.
invite-known = A partida continua online, para que cada um possa jogar na ausência do outro.
invite-create = Criar convite
friend-name = Seu nome
    .placeholder = Opcional
friend-no-network = Sem rede: trocar links manualmente
friend-needs-https = Para jogar online, a página precisa ser servida por https ou aberta a partir de um arquivo.

privacy-title = Quem fica sabendo o quê
privacy-relays = { $subject } guardam a partida, criptografada, com um pedido para apagá-la após { $days } dias: { $servers }. Eles não conseguem lê-la. Veem seu endereço de rede e quando você joga.
    .subject = Os retransmissores
privacy-relays-watching = { $subject } põem os navegadores em contato: { $servers }. Eles veem seu endereço de rede e quando você assiste.
    .subject = Os retransmissores
privacy-ice = { $subject } acham um caminho direto entre os navegadores: { $servers }. Eles também veem seu endereço de rede.
    .subject = Os servidores STUN e TURN
privacy-public-ice = { $subject } acham um caminho direto entre os navegadores: são os do Google e da Cloudflare. Eles também veem seu endereço de rede.
    .subject = Os servidores STUN
privacy-friend = { $subject } fica sabendo seu endereço de rede e seu nome. Qualquer outra pessoa com o convite também pode saber isso e ler a partida, mas não o chat.
    .subject = Seu amigo
privacy-player = { $subject } também fica sabendo seu endereço de rede, assim como qualquer pessoa que abrir o link.
    .subject = Quem convidou você
privacy-background = Até os dois terem o resultado, o goChess busca a partida nos retransmissores sempre que você está com a página aberta.

invitation-link = Link do convite
    .title = Convide seu amigo
invitation-send = Mande este link ao seu amigo. Quem aceitar primeiro fica com o lugar, e você não precisa deixar esta página aberta.
invitation-return = Este link traz seu amigo de volta à partida. Se ele o abrir em outro navegador, você decide se esse navegador pode ficar com o lugar dele.
invitation-copy = Copiar link
invitation-qr = O link em QR code
invitation-own-disk = Este link aponta para o seu próprio disco. Outras pessoas o abrem colando-o no goChess delas.
seat-link = Link privado
    .title = Jogar em outro aparelho
    .text = Abra este link no seu outro navegador, ou escaneie-o com o celular. Não o passe a ninguém: quem o tiver pode jogar em seu nome.
spectators-link = Link para espectadores
    .title = Convidar espectadores
    .text = Até { $max } pessoas podem assistir por este link enquanto você estiver com a partida aberta. Elas não podem jogar nem ver o chat, mas ficam sabendo seu endereço de rede.

invitation-newer = Este link vem de uma versão mais nova. Atualize o goChess para abri-lo.
invitation-damaged = Este link está corrompido ou cortado. Peça-o de novo.
invitation-own = Esse convite é o seu. É seu amigo que deve abri-lo, em outro navegador.
accept-title-play = Um amigo convida você para jogar
accept-title-watch = Um amigo convida você para assistir
accept-title-move = Continue sua partida aqui
accept-own-seat = Este é o link privado do seu lugar na partida. Você também pode continuar usando o outro aparelho.
accept-rule-changes = O que muda em relação ao jogo padrão
accept-no-clock = Nenhum.
accept-play = Aceitar
accept-watch = Assistir
accept-move = Jogar aqui

servers-title = Servidores para partidas online
servers-relays = Retransmissores
    .note = Retransmissores (relays) Nostr, para os convites que você criar daqui em diante. Cada convite indica os seus.
servers-ice = STUN e TURN
    .note = Ajudam dois navegadores a se conectar diretamente, o que é mais rápido que os retransmissores. Com “{ $none }”, nenhum servidor é usado, o que basta dentro de uma mesma rede.
servers-hint-site = Vazio para os deste site, ou { $example }
servers-hint-public = Vazio para os públicos, ou { $example }
servers-save = Salvar
servers-bad-relay = “{ $text }” não é um retransmissor. O formato é { $relay }.
servers-bad-ice = “{ $text }” não é um servidor. Os formatos são { $stun } e { $turn }.
servers-too-many = Pode haver no máximo { $max } retransmissores.

friend-panel = Partida com um amigo
friend-status-connected = Conectado
friend-status-watching = Assistindo ao vivo
friend-status-connecting = Conectando…
friend-status-waiting = Aguardando seu amigo…
friend-status-sending = Enviando…
friend-status-sent = Enviado. Pode fechar a página.
friend-status-sent-timed = Enviado.
friend-status-by-hand = { reply-by-link }
friend-status-relayed = Tudo em dia.
friend-status-failed = Sem conexão.
friend-status-off = Desconectado.
friend-clocks-stopped = Os relógios estão parados.
friend-spectators = { $count } assistindo
friend-connect = Conectar
friend-connect-here = Conectar aqui
friend-elsewhere = Esta partida está conectada em outra aba.
friend-servers = Servidores…
friend-needs-both = Nesta partida, os dois precisam estar aqui ao mesmo tempo. Com os retransmissores, cada um pode jogar na ausência do outro.
friend-use-relays = Usar retransmissores…
trouble-unreachable = Nenhum retransmissor responde. O goChess continua tentando; enquanto isso, a partida pode ir por link.
trouble-refused = Nenhum retransmissor aceita a partida, então por enquanto ela precisa ir por link. { $relay } diz: “{ $reason }”
trouble-limited = Os retransmissores pediram uma pausa. A partida será enviada assim que eles permitirem.
trouble-fast-clock = Não há conexão direta, e os retransmissores são lentos demais para este relógio. Às vezes você terá de esperar pelas ações, mas isso não gasta o seu tempo.

friend-options = Opções
friend-option-move-seat = Jogar em outro aparelho
    .about = Um link privado leva seu lugar para lá.
friend-option-invitation = Convite
    .about = Traz seu amigo de volta à partida.
friend-option-spectators = Espectadores
    .about = Um link para outras pessoas assistirem.
friend-option-notify = Receber avisos
    .about = Quando for sua vez, enquanto o goChess estiver aberto.
friend-option-no-network = Parar de usar a rede
    .about = Vocês passam a trocar links manualmente.
    .timed = Seu amigo também poderá reivindicar a vitória por tempo.
friend-option-by-hand = Se nada mais funcionar, mande este link ao seu amigo.

seat-missing = Esta partida é jogada online, mas não neste navegador. Abra seu convite aqui ou, no outro navegador, escolha “Jogar em outro aparelho” em Opções.
seat-new-invitation = Novo convite
seat-by-link = Continuar por link
seat-other-side = Jogo com as { side.lower }
seat-taken = Outro navegador está com este lugar, então o que você jogar aqui não vale. Se era você, estamos pedindo ao seu amigo que passe o lugar para este navegador.
seat-asked = Outro navegador pede o lugar de { claim-silent.friend }, com o nome “{ $applicant }”. Só ceda se seu amigo tiver trocado de navegador.
seat-asked-unnamed = Outro navegador pede o lugar de { claim-silent.friend }. Só ceda se seu amigo tiver trocado de navegador.
seat-give = Ceder o lugar

claim-grace = Sem sinal de { claim-silent.friend }. Após { $minutes } minutos os relógios param e, se não for a sua vez, você poderá reivindicar a vitória.
claim-silent = Sem sinal de { claim-silent.friend }.
    .friend =
        { $name ->
            [Brancas] seu amigo
            [Pretas] seu amigo
           *[other] { $name }
        }
    .opening =
        { $name ->
            [Brancas] Seu amigo
            [Pretas] Seu amigo
           *[other] { $name }
        }
claim-left = { claim-silent.opening } saiu. Você pode reivindicar a vitória ou esperar: os relógios estão parados.
claim-overdue = { claim-silent.opening } perdeu o prazo. Você pode reivindicar a vitória ou esperar.
claim-overdue-unseen = { claim-silent.opening } perdeu o prazo e talvez não tenha visto a última ação que você jogou. Você pode reivindicar a vitória ou esperar.
claim-game = Reivindicar a vitória

notify-your-turn = { claim-silent.opening } jogou. É a sua vez.
notify-over = Sua partida com { claim-silent.friend } terminou.
notify-asked = { claim-silent.opening } aguarda a sua resposta.
notify-rematch = Sua revanche com { claim-silent.friend } começou.
notify-chat = { claim-silent.opening } mandou uma mensagem.
unseen-your-turn = Seu relógio está correndo na partida com { claim-silent.friend }.
unseen-goes-on = Sua partida com relógio contra { claim-silent.friend } continua.
unseen-return = Voltar à partida

friend-other-game = O navegador do seu amigo mostra algo que não é esta partida. A sua continua como estava.
friend-differs = A sua partida e a do seu amigo estão diferentes.
friend-differs-both = { friend-after-shared }, você tem “{ $here }”, e seu amigo tem “{ $there }”.
friend-differs-here = { friend-after-shared }, você tem “{ $here }”, e seu amigo não tem nada.
friend-differs-there = { friend-after-shared }, você não tem nada, e seu amigo tem “{ $there }”.
friend-after-shared =
    Após { $count ->
        [0] { $count } ações
        [one] { $count } ação
       *[other] { $count } ações
    }
friend-differs-advice = Combinem quem vai ceder.
friend-give-way = Usar a versão do amigo

friend-decline = Recusar
friend-takeback-asked = { claim-silent.opening } pede para desfazer a última ação que jogou.
friend-takeback-allow = Permitir
friend-takeback-sent = Você pediu para desfazer sua última ação.
friend-declined-takeback = Seu amigo recusou o pedido para desfazer.
friend-rematch-asked = { claim-silent.opening } propõe uma revanche, com as cores trocadas.
friend-rematch-asked-handicap = { claim-silent.opening } propõe uma revanche, com as mesmas cores e o mesmo handicap.
friend-rematch-accept = Jogar de novo
friend-rematch-sent = Você propôs uma revanche.
friend-rematch-sent-away = Você propôs uma revanche. Seu amigo verá a proposta se também pedir uma, ou se abrir o link abaixo.
friend-declined-rematch = Seu amigo recusou a revanche.
friend-forecast-asked = { claim-silent.opening } quer que vocês dois vejam quem lidera.
friend-forecast-accept = Mostrar
friend-forecast-outdated = Seu amigo só poderá aceitar a previsão depois de atualizar o goChess.

chat-log = Chat
chat-you = Você
chat-line = { $name }: { $text }
chat-message = Mensagem
    .placeholder = Diga algo
chat-send = Enviar
chat-mute = Silenciar chat
chat-unmute = Reativar chat
chat-friend-muted = { claim-silent.opening } silenciou o chat e, por enquanto, não recebe suas mensagens.
