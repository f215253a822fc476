error-bad-attribute = O atributo { $name } deve ser { expected-value }, e não “{ $excerpt }”.
error-bad-attribute-viewer = Este script só mostra partidas e diagramas. Para mode="{ $value }", carregue go-chess.js no lugar dele.
error-bad-picture = A opção { $name } deve ser { expected-value }, e não “{ $excerpt }”.
expected-value =
    { $expected ->
        [one-of] um destes valores: { $choices }
        [whole-number]
            { $max ->
                [none] um número inteiro
               *[other] um número inteiro de { $min } a { $max }
            }
        [short-text] um texto de até { $max } caracteres
        [labels] uma lista de casas com até { $max } caracteres cada, como e4:A
        [fewer-frames] um ponto a menos de { $max } ações do último quadro
        [arrows] uma lista de setas no tabuleiro, como e2e4 ou Re2e4
        [squares] uma lista de casas do tabuleiro
        [square] uma casa do tabuleiro
        [corners] dois cantos no tabuleiro, como a1-h8
        [pieces] uma lista de códigos de peças
        [styles] um estilo para cada computador
        [address] o endereço de uma página
       *[step] um número de ações, ou ações legais, ou o número seguido das ações
    }
