studies-title = Estudos
studies-about = Um estudo é um conjunto de partidas e posições com seus comentários, variantes e desenhos. Você pode publicá-lo como um arquivo ou uma página da web.
studies-new = Novo estudo
studies-chapters =
    { $count ->
        [0] { $count } capítulos
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
studies-newer = Estudo de uma versão mais nova
studies-damaged = Estudo corrompido
studies-loose-chapters = Os capítulos dele estão entre as partidas.
studies-save-unreadable = Salvar como arquivo
study-heading = Estudo
study-untitled = Estudo sem título
study-numbered-chapter = Capítulo { $number }
study-title = Título
study-author = Autoria
study-chapters = Capítulos
study-chapter-name = Nome do capítulo { $number }
study-open-chapter = Abrir
study-raise-chapter = Mover o capítulo { $number } para cima
study-lower-chapter = Mover o capítulo { $number } para baixo
study-delete-chapter = Excluir o capítulo { $number }…
study-set-aside =
    { $count ->
        [one] { $count } posto de lado
       *[other] { $count } postos de lado
    }
study-unsaved-chapter = Não salvo: dura só enquanto esta aba estiver aberta.
study-add-game = Adicionar esta partida
study-add-position = Adicionar esta posição
study-add-file = Adicionar de um arquivo…
study-about-chapters = Um capítulo é uma cópia do que está no tabuleiro. Abra-o para acrescentar lances, variantes, comentários e desenhos.
study-delete = Excluir o estudo…
study-delete-question =
    { $count ->
        [0] Excluir o estudo?
        [one] Excluir o estudo, com { $count } capítulo?
       *[other] Excluir o estudo e seus { $count } capítulos?
    }
study-confirm-delete = Excluir
study-keep = Manter
study-done = Pronto
study-save-record = Salvar como registro
study-save-page = Salvar como página da web
study-needs-script = Este estudo precisa de JavaScript.
study-comment = Comentário
study-draw = Desenhar
study-edit = Editar estudo
study-damaged-chapter = Esse capítulo está corrompido. { $cause }
study-unreadable-chapter = Está corrompido, ou é de uma versão mais nova.
study-game-left-out = A partida { $number } do arquivo ficou de fora. { $cause }
study-game-merged = A partida { $number } do arquivo foi mesclada com o seu capítulo, e dados mais antigos foram postos de lado.
study-taken-over = Uma versão mais nova do goChess assumiu o estudo.
error-not-saved = Não foi possível salvar o estudo. { $cause }
error-no-study = Este estudo foi excluído.
error-no-chapters = Nenhum capítulo deste estudo pode ser lido.
error-too-many-chapters = Um estudo pode ter { $limit } capítulos, e este teria { $count }.
error-bad-chapter = Não foi possível gravar o capítulo “{ $name }”. { $cause }
error-no-script = Uma página da web precisa do arquivo go-chess.js, que este site não forneceu. Verifique a conexão e tente de novo.
