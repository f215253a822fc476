error-bad-attribute = Das Attribut { $name } erwartet { expected-value }, nicht „{ $excerpt }“.
error-bad-attribute-viewer = Dieses Skript zeigt nur Partien und Diagramme. Lade für mode="{ $value }" stattdessen go-chess.js.
error-bad-picture = Die Option { $name } erwartet { expected-value }, nicht „{ $excerpt }“.
expected-value =
    { $expected ->
        [one-of] { $choices }
        [whole-number]
            { $max ->
                [none] eine ganze Zahl
               *[other] eine ganze Zahl von { $min } bis { $max }
            }
        [short-text] höchstens { $max } Zeichen
        [labels] eine Liste von Feldern mit je bis zu { $max } Zeichen, etwa e4:A
        [fewer-frames] einen Wert, der weniger als { $max } Aktionen vor dem letzten Bild liegt
        [arrows] eine Liste von Pfeilen auf dem Brett, etwa e2e4 oder Re2e4
        [squares] eine Liste von Feldern auf dem Brett
        [square] ein Feld auf dem Brett
        [corners] zwei Ecken auf dem Brett, etwa a1-h8
        [pieces] eine Liste von Figurenkürzeln
        [styles] einen Stil für jeden Computer
        [address] die Adresse einer Seite
       *[step] eine Anzahl von Aktionen, erlaubte Aktionen oder beides nacheinander
    }
