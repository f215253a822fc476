error-bad-attribute = El atributo { $name } debe ser { expected-value }, no «{ $excerpt }».
error-bad-attribute-viewer = Este script solo muestra partidas y diagramas. Para mode="{ $value }", carga go-chess.js en su lugar.
error-bad-picture = La opción { $name } debe ser { expected-value }, no «{ $excerpt }».
expected-value =
    { $expected ->
        [one-of] { $choices }
        [whole-number]
            { $max ->
                [none] un número entero
               *[other] un número entero de { $min } a { $max }
            }
        [short-text] un texto de { $max } caracteres como máximo
        [labels] una lista de casillas con hasta { $max } caracteres cada una, como e4:A
        [fewer-frames] un momento a menos de { $max } acciones del último fotograma
        [arrows] una lista de flechas del tablero, como e2e4 o Re2e4
        [squares] una lista de casillas del tablero
        [square] una casilla del tablero
        [corners] un par de esquinas del tablero, como a1-h8
        [pieces] una lista de códigos de piezas
        [styles] un estilo por cada máquina
        [address] la dirección de una página
       *[step] un número de acciones, unas acciones legales, o lo primero seguido de lo segundo
    }
