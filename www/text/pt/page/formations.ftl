formations-title = Formações
formations-introduction = Uma formação é o que um lado colocou e construiu. Escolha uma, e ela é jogada automaticamente, com qualquer cor. É interrompida quando o adversário atrapalha.
formations-about =
    { $stones ->
        [0] { $stones } pedras
        [one] { $stones } pedra
       *[other] { $stones } pedras
    } e { $builds ->
        [0] { $builds } construções
        [one] { $builds } construção
       *[other] { $builds } construções
    } no { $size }×{ $size }
formations-damaged = Esta está corrompida, ou é de uma versão mais nova.
formations-mirrored = Espelhada
formations-ask-delete = Excluir…
formations-delete = Excluir
formations-keep = Manter
formations-from-game = Desta partida
formations-name = Nome desta formação
    .placeholder = Dê um nome
formations-default-name = Formação
formations-numbered = { $name } { $number }
formations-save = Salvar a das { side.lower }
formations-not-saved = Não foi possível salvá-la. { $reason }
