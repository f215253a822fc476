options-conflict = { $setting } é incompatível com { $others }
code-refused = “{ $code }” não pode ser o código de uma peça própria
betza-unreadable =
    { $key ->
        [none] Não foi possível ler este texto Betza
       *[other] Não foi possível ler o texto Betza de { $key }
    }
values-range = de { NUMBER($min, useGrouping: 0) } a { NUMBER($max, useGrouping: 0) }
values-flags = quaisquer de { $flags } unidos por +
error-rules-too-long = O texto das regras tem mais de { $limit } caracteres.
error-unknown-preset = Não existe a modalidade “{ $name }”. Uma opção se escreve como chave=valor.
error-misplaced-preset = A modalidade “{ $name }” deve vir primeiro, antes de qualquer opção.
error-unknown-option = Não existe a opção “{ $key }”.
error-bad-value-values = “{ $value }” não é um valor de { $key }, que aceita { $values }.
error-bad-value-cost = “{ $value }” não é um valor de { $key }, que aceita de 2 a 12 pedras, como 2W1F ou 3F.
error-bad-value-cap = “{ $value }” não é um valor de { $key }, que aceita de 0 a 99 ou none.
error-bad-value-name = “{ $value }” não é um valor de { $key }, que aceita até 30 caracteres, sem “,” nem “=”.
error-bad-value-needs = “{ $value }” não é um valor de { $key }, que aceita códigos de peças diferentes unidos por +, como R+B, ou none.
error-bad-value-no-needs = “{ $value }” não é um valor de { $key }, que aceita só none, pois o rei é construído primeiro.
error-bad-value-other-needs = “{ $value }” não é um valor de { $key }, que aceita outras peças: nenhuma pode exigir a si mesma.
error-conflicting-options-home-too-deep = { options-conflict }: uma base pode cobrir no máximo metade do tabuleiro.
error-conflicting-options-stacked-catalyst = { options-conflict }: ao empilhar não há cadeia para um catalisador ligar.
error-conflicting-options-stacked-regroup = { options-conflict }: reagrupar exige três pedras ou peças, e ao empilhar há só duas.
error-conflicting-options-atoms-cannot-leave = { options-conflict }: com uma só fase, não há momento para as pedras saírem.
error-conflicting-options-always-combining = { options-conflict }: com uma só fase, sempre se pode construir.
error-conflicting-options-needs-phases = { options-conflict }: isso pertence às fases anteriores ao { last-phase }.
error-conflicting-options-no-combine-phase = { options-conflict }: não há fase de construção para eles.
error-conflicting-options-endless-drops = { options-conflict }: a colocação nunca terminaria.
error-conflicting-options-no-turn-for-king = { options-conflict }: ninguém teria um turno para construir o rei.
error-conflicting-options-two-sorts-of-drops = { options-conflict }: haveria colocação de pedras e reposição de peças ao mesmo tempo.
error-conflicting-options-needs-chess-set = { options-conflict }: isso pertence às peças de xadrez.
error-conflicting-options-needs-nine-sliders = { options-conflict }: essa peça só existe com sliders=nine.
error-conflicting-options-need-of-other-set = { options-conflict }: a peça exigida é do outro conjunto.
error-conflicting-options-need-is-nine-slider = { options-conflict }: a peça exigida só existe com sliders=nine.
error-conflicting-options-need-is-banned = { options-conflict }: a peça exigida não pode ser construída.
error-conflicting-options-circular-needs = { options-conflict }: nenhuma delas poderia ser construída primeiro.
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict }: o alinhamento transforma as pedras soltas em peões, por isso exige atoms=removed.
error-conflicting-options-line-up-ends-combining = { options-conflict }: depois do alinhamento não sobra nada com que construir.
error-conflicting-options-line-up-needs-two-ranks = { options-conflict }: o alinhamento precisa de uma fileira para as peças e outra para os peões.
error-conflicting-options-safe-home-needs-territory = { options-conflict }: a base segura diz respeito ao território, por isso exige territory=filled.
error-conflicting-options-safe-home-needs-closed-home = { options-conflict }: a base só é segura se o adversário não puder colocar pedras nela, com enemy-home=closed.
error-bad-piece-code-taken = { code-refused }: { FORM($piece, "definite") } já o usa.
error-bad-piece-code-shogi = { code-refused }: está reservado para uma peça de shogi.
error-bad-piece-code-malformed = { code-refused }: um código tem uma ou duas letras, ou uma letra e um dígito.
error-bad-betza-empty = { betza-unreadable }: está vazio e precisa de um movimento, como N ou mRcpR.
error-bad-betza-too-long = { betza-unreadable }: “{ $sign }”, na posição { $place }, passa do limite de { $limit } caracteres.
error-bad-betza-not-betza = { betza-unreadable }: “{ $sign }”, na posição { $place }, não é notação de Betza que o goChess conheça.
error-bad-betza-unknown-leap = { betza-unreadable }: “{ $sign }”, na posição { $place }, não é um salto que o goChess conheça: use W F D N A H C Z G, ou K R B Q.
error-bad-betza-unknown-modifier = { betza-unreadable }: “{ $sign }”, na posição { $place }, não é um modificador que o goChess conheça.
error-bad-betza-lone-modifier = { betza-unreadable }: “{ $sign }”, na posição { $place }, é um modificador sem um salto em maiúscula depois dele.
error-bad-betza-second-modifier = { betza-unreadable }: “{ $sign }”, na posição { $place }, é incompatível com o “{ $earlier }” anterior.
error-bad-betza-cannot-be-lame = { betza-unreadable }: “{ $sign }”, na posição { $place }, só torna mancos D, A, H, G e N.
error-bad-betza-cannot-hop = { betza-unreadable }: “{ $sign }”, na posição { $place }, só faz pular uma peça que repete W ou F, como R, B ou Q.
error-bad-betza-lone-half = { betza-unreadable }: “{ $sign }”, na posição { $place }, precisa de f, b, l ou r antes.
error-bad-betza-no-direction = { betza-unreadable }: “{ $sign }”, na posição { $place }, não forma com “{ $earlier }” nenhuma direção deste salto.
error-bad-betza-lone-range = { betza-unreadable }: “{ $sign }”, na posição { $place }, é um alcance, que vem depois de uma única letra: N2.
error-bad-betza-bad-range = { betza-unreadable }: “{ $sign }”, na posição { $place }, inicia o alcance { $range }, que deve ser 0 ou de 2 a 18.
error-bad-betza-outside-brackets = { betza-unreadable }: “{ $sign }”, na posição { $place }, deve ficar entre colchetes, como em [W?aD].
error-bad-betza-before-brackets = { betza-unreadable }: “{ $sign }”, na posição { $place }, não pode vir antes de colchetes; só m e c podem.
error-bad-betza-unclosed = { betza-unreadable }: “{ $sign }”, na posição { $place }, nunca é fechado: escreva duas etapas como em [W-F].
error-bad-betza-not-first-leg = { betza-unreadable }: “{ $sign }”, na posição { $place }, está no lugar da primeira etapa: W, F, D, A ou K.
error-bad-betza-not-joint = { betza-unreadable }: “{ $sign }”, na posição { $place }, está no lugar de “-” ou “?”.
error-bad-betza-not-second-leg = { betza-unreadable }: “{ $sign }”, na posição { $place }, está no lugar da segunda etapa: W, F, D, A, K, R ou B.
error-bad-betza-not-bracket = { betza-unreadable }: “{ $sign }”, na posição { $place }, está no lugar de “]”.
error-missing-cost = Uma peça própria precisa de um custo, como { $key }=2W2F.
error-too-many-pieces = Um jogo pode ter no máximo { $limit } peças próprias.
