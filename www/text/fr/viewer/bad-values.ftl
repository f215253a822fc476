error-bad-attribute = L’attribut { $name } doit être { expected-value }, et non « { $excerpt } ».
error-bad-attribute-viewer = Ce script n’affiche que des parties et des diagrammes. Pour mode="{ $value }", chargez go-chess.js à sa place.
error-bad-picture = L’option { $name } doit être { expected-value }, et non « { $excerpt } ».
expected-value =
    { $expected ->
        [one-of] l’une des valeurs { $choices }
        [whole-number]
            { $max ->
                [none] un nombre entier
               *[other] un nombre entier de { $min } à { $max }
            }
        [short-text] un texte de { $max } caractères au plus
        [labels] une liste de cases portant chacune { $max } caractères au plus, comme e4:A
        [fewer-frames] à moins de { $max } actions de la dernière image
        [arrows] une liste de flèches sur le plateau, comme e2e4 ou Re2e4
        [squares] une liste de cases du plateau
        [square] une case du plateau
        [corners] deux coins sur le plateau, comme a1-h8
        [pieces] une liste de codes de pièces
        [styles] un style par ordinateur
        [address] l’adresse d’une page
       *[step] un nombre d’actions, des actions légales, ou l’un puis les autres
    }
