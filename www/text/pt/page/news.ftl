news-dismiss = Dispensar
news-bad-link = Não foi possível abrir esse link. { $reason }
news-not-opened = Não foi possível abrir. { $reason }
news-friends-not-loaded = Não foi possível carregar o jogo online. Verifique a conexão e recarregue a página.
news-settings-unsaved = Suas configurações valem só para esta visita. { $reason }
news-unsaved = Esta partida não está sendo salva e dura só enquanto esta aba estiver aberta. { $reason }
news-deleted = Você excluiu esta partida. Ela só volta a ser salva se você continuar jogando.
news-keep-deleted = Manter a partida
news-back-up = Fazer backup
news-from-safari = As partidas que você jogou no Safari não vêm para cá sozinhas. Lá, escolha Fazer backup em Minhas partidas, e restaure o arquivo aqui.
news-restore = Restaurar backup
news-update = Há uma nova versão do goChess. Sua partida fica como está.
news-update-now = Atualizar
news-review-live = Uma partida online pode ser revisada depois que terminar.
news-review-empty = Nada foi jogado ainda, então não há o que revisar.
news-merged-version = Outra versão desta partida foi mesclada com ela.
news-merged-file = O arquivo foi mesclado com a sua partida.
news-see-set-aside = Ver o que foi posto de lado
news-from-friend = Um amigo enviou esta partida. Você joga com as { side.lower }.
news-finished-from-friend = Um amigo enviou esta partida encerrada.
news-game-between = Esta é uma partida entre { $black } e { $white }.
news-behind =
    Esta partida está { $count ->
        [one] { $count } ação
       *[other] { $count } ações
    } à frente desse { $source ->
        [file] arquivo
       *[link] link
    }.
news-show-as-it-was = Mostrar como estava
news-another-game = É outra partida
news-aside =
    Esse { $source ->
        [file] arquivo
       *[link] link
    } tem ações que não estão na sua partida. Elas aparecem como variante, e sua partida continua como estava.
news-go-on-from =
    { $source ->
        [file] Seguir pelo arquivo
       *[link] Seguir pelo link
    }
reply-over = A partida terminou.
reply-draw-offered = Você propôs empate.
reply-opponent-begins = Seu adversário começa.
reply-turn-done = Seu turno terminou.
reply-send = Envie este link ao seu adversário.
reply-draw-declined = Você recusou o empate.
reply-by-link = Vocês trocam links manualmente.
reply-go-online = Jogar online
link-share = Compartilhar…
reply-link = Link de resposta
reply-copy = Copiar link de resposta
