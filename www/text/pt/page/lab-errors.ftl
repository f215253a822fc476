report-unreadable = Este não é um relatório de teste em JSON, ou está corrompido
error-bad-level = O nível deve ser um número inteiro de 1 a 8.
error-bad-nodes = O número de nós deve ser um inteiro de 1 a 4.294.967.295.
error-bad-sweep-unreadable = Uma varredura é “phases”, “kinds” ou uma opção com 2 a 12 valores, como grace=1,2,3.
error-bad-sweep-with-vs = Escolha “vs” ou uma varredura.
error-bad-sweep-with-challenger = Esta varredura tem seus próprios desafiantes. Só o nível deles pode ser definido.
error-bad-sweep-no-kinds = Estas regras não têm peça para construir além do rei.
error-unknown-piece = “{ $code }” não é o código de uma peça. Escreva as construções como FN+Q, not-FN+Q, none ou any.
error-unbuildable-piece = O desafiante não pode construir só { $code }: estas regras não permitem.
error-limited-ladder = Não se podem limitar as construções do desafiante com build-order=ladder.
error-finished-start = Na posição inicial a partida já terminou.
error-foreign-game = A partida { $index } da semente { NUMBER($seed, useGrouping: 0) } não é uma partida completa com estas regras.
error-repeated-game = A partida { $index } da semente { NUMBER($seed, useGrouping: 0) } seria contada duas vezes. Dê a cada execução sua própria semente.
error-different-trials-rules = Não dá para mesclar estes relatórios: as regras são diferentes.
error-different-trials-start = Não dá para mesclar estes relatórios: a posição inicial é diferente.
error-different-trials-strength = Não dá para mesclar estes relatórios: a força de jogo é diferente.
error-different-trials-challenger = Não dá para mesclar estes relatórios: o desafiante é diferente.
error-different-trials-release = Não dá para mesclar estes relatórios: a versão do goChess é diferente.
error-too-many-games = Um relatório comporta no máximo { $limit } partidas por conjunto de regras.
error-bad-report-unreadable = { report-unreadable }.
error-bad-report-other-format = { report-unreadable }: falta “format”: “gochess-playtest”.
error-bad-report-bad-field = { report-unreadable }: falta um “{ $field }” legível.
error-bad-report-trial-count = { report-unreadable }: tem { $trials } ensaios, e não de 1 a { $limit }.
error-later-report = Este relatório foi gerado por uma versão mais nova do goChess.
