new-game = Nova partida
new-game-start = Começar
new-game-design = Criar suas regras…
new-game-rules = Regras
new-game-about-starter = Para a primeira partida: 8×8, com as peças de xadrez que você conhece.
new-game-about-draft = No 9×9, dispute peças incomuns: só há uma de cada.
new-game-about-full = O jogo de Joe Joyce no 19×19, com a nossa seleção das opções dele.
new-game-about-shogi = goShogi: as pedras viram peças de shogi, e as capturadas voltam ao jogo.
new-game-more-games = Mais jogos
new-game-standard-note = A modalidade Padrão é a mais próxima da descrição do próprio Joe Joyce.
new-game-ready = Começar no xadrez
new-game-ready-about = Pule as pedras: escolha dois exércitos prontos e jogue xadrez no 9×9.
new-game-army = Exército das { side.lower }
ready-army-familiar = Tradicional
ready-army-cavalry = Cavalaria
ready-army-heroes = Heróis
ready-army-giants = Gigantes
new-game-opponent = Adversário
new-game-opponent-computer = Computador
new-game-opponent-live = Um amigo
new-game-opponent-screen = Nesta tela
new-game-opponent-watch = Assistir
new-game-how-live = Você manda um link a um amigo, e vocês jogam na hora ou ao longo de dias.
new-game-how-screen = Duas pessoas se revezam neste aparelho.
new-game-side = Você joga com
new-game-level = Nível
new-game-level-name = { $name }.
new-game-more-options = Mais opções
new-game-style = Estilo
new-game-style-random = Aleatório
new-game-style-by-lot = O estilo é sorteado.
new-game-handicap = Handicap
new-game-handicap-none = Nenhum
new-game-handicap-extra-stones =
    Pretas com { $count ->
        [one] { $count } pedra
       *[other] { $count } pedras
    } a mais
new-game-handicap-extra-turns =
    Pretas com { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    } a mais para construir
new-game-summary = A modalidade é { $rules }, e você joga com as { side.lower }.
new-game-change = Alterar…
