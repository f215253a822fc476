storage-full = O armazenamento deste navegador está cheio.
storage-blocked = Este navegador bloqueia o armazenamento.
storage-taken-over = Uma versão mais nova do goChess assumiu o armazenamento.
safari-note = O Safari apaga os dados de um site após sete dias sem visitas, a menos que o site esteja na Tela de Início ou no Dock. Lá ele começa vazio, então faça antes um backup no Safari e depois restaure-o lá.
unsaved-title = Esta partida não está salva
unsaved-text = Não foi possível salvá-la. { $reason } Se você sair dela, poderá encontrá-la em Minhas partidas, mas só até fechar esta aba.
unsaved-download = Salvar como arquivo
unsaved-leave = Sair dela
unsaved-stay = Ficar nela
summary-title = { $rules }: { $white } – { $black }
summary-turn = Vez das { side.lower }
summary-own-turn = Sua vez
summary-actions =
    { $count ->
        [0] { $count } ações
        [one] { $count } ação
       *[other] { $count } ações
    }
summary-newer = Partida de uma versão mais nova
    .detail = Atualize o goChess para abri-la.
summary-damaged = Partida corrompida
    .detail = Não dá para lê-la, mas você pode salvar o que restou.
my-games-title = Minhas partidas
my-games-none = Nenhuma partida ainda.
my-games-no-others = Nenhuma outra partida ainda.
my-games-unsaved = Não salva: dura só enquanto esta aba estiver aberta.
my-games-set-aside =
    { $count ->
        [one] { $count } posto de lado
       *[other] { $count } postos de lado
    }
my-games-save = Salvar como arquivo
my-games-ask-delete = Excluir…
my-games-delete = Excluir
my-games-keep = Manter
my-games-note = As partidas são salvas a cada mudança, só neste navegador.
my-games-persistent = Ele aceitou mantê-las mesmo se faltar espaço.
my-games-not-persistent = Ele pode apagá-las se faltar espaço.
my-games-backup-note = Um backup guarda todas as suas partidas, estudos, conjuntos de regras, formações e progresso. Guarda também seus lugares nas partidas online, então não o passe a ninguém.
my-games-persist = Pedir ao navegador que as mantenha
my-games-restore = Restaurar…
my-games-back-up = Fazer backup
list-show-more = Mostrar mais
dialog-done = Pronto
backup-newer = Este backup vem de uma versão mais nova. Atualize o goChess para abri-lo.
backup-damaged = Este não é um backup do goChess, ou está corrompido.
backup-restored = O backup restaurou { $things }.
backup-restored-part = O backup restaurou { $things }, mas faltou espaço para mais { $left }. Guarde o arquivo.
backup-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
backup-rule-sets =
    { $count ->
        [0] { $count } conjuntos de regras
        [one] { $count } conjunto de regras
       *[other] { $count } conjuntos de regras
    }
backup-formations =
    { $count ->
        [0] { $count } formações
        [one] { $count } formação
       *[other] { $count } formações
    }
backup-studies =
    { $count ->
        [0] { $count } estudos
        [one] { $count } estudo
       *[other] { $count } estudos
    }
backup-results =
    { $count ->
        [0] { $count } resultados
        [one] { $count } resultado
       *[other] { $count } resultados
    }
backup-merged =
    { $count ->
        [one] { $count } partida foi mesclada com a versão daqui.
       *[other] { $count } partidas foram mescladas com as versões daqui.
    }
backup-set-aside =
    Em { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }, dados mais antigos foram postos de lado e podem ser recuperados.
backup-name-taken = O nome “{ $name }” já estava em uso, então o do backup leva a marca “{ $mark }”.
backup-where = As partidas estão em Minhas partidas.
set-aside-title = Postos de lado
set-aside-none = Nada foi posto de lado.
set-aside-note = Estes dados cederam lugar quando duas versões desta partida foram mescladas. Se você recuperar um, o que ele substitui é posto de lado.
set-aside-news = A versão mais nova foi mantida, e a antiga, posta de lado, para { $fields }.
set-aside-more = mais { $count }
set-aside-now = Agora: { $value }
set-aside-now-nothing = Agora: nada
set-aside-put-back = Recuperar
set-aside-discard = Descartar
set-aside-position-gone = Essa posição não está mais na partida. Jogue de novo até ela primeiro.
set-aside-field-seats = os jogadores
    .heading = Os jogadores
set-aside-field-clock = os tempos do relógio
    .heading = Os tempos do relógio
set-aside-field-name = o nome das { side.lower }
    .heading = O nome das { side.lower }
set-aside-field-tag = a tag { $name }
    .heading = A tag { $name }
set-aside-field-prose = o comentário { set-aside-place }
    .heading = O comentário { set-aside-place }
set-aside-field-arrows = as setas { set-aside-place }
    .heading = As setas { set-aside-place }
set-aside-field-marks = os círculos { set-aside-place }
    .heading = Os círculos { set-aside-place }
set-aside-field-labels = os rótulos { set-aside-place }
    .heading = Os rótulos { set-aside-place }
set-aside-field-reach = o alcance { set-aside-place }
    .heading = O alcance { set-aside-place }
set-aside-field-crop = o recorte { set-aside-place }
    .heading = O recorte { set-aside-place }
set-aside-field-caption = a legenda { set-aside-place }
    .heading = A legenda { set-aside-place }
set-aside-place =
    { $length ->
        [0] no início
       *[other] após a ação { $length } ({ $action })
    }
set-aside-text = “{ $text }”
set-aside-seat-human = { side }: nesta tela.
set-aside-seat-link = { side }: um amigo, por link.
set-aside-seat-live = { side }: um amigo, online.
set-aside-computer = { side }: o computador no nível { $level }, no estilo { $style }.
set-aside-times =
    Os tempos de { $count ->
        [0] { $count } ações
        [one] { $count } ação
       *[other] { $count } ações
    }.
