piece-moves = Die Figur { $ways }.
piece-moves-royal = Sie muss zuerst gebaut werden und darf nicht im Schach bleiben.
piece-moves-either = { $ways }, oder sie { $way }

way-twice-turning = macht ein oder zwei Schritte oder Sprünge in beliebiger Richtung und darf dazwischen abbiegen
way-twice-turning-orthogonally = macht orthogonal ein oder zwei Schritte oder Sprünge und darf dazwischen abbiegen
way-twice-turning-diagonally = macht diagonal ein oder zwei Schritte oder Sprünge und darf dazwischen abbiegen
way-one-of-each-turning-orthogonally = macht orthogonal einen Schritt, einen Sprung oder beides und darf dazwischen abbiegen
way-one-of-each-turning-diagonally = macht diagonal einen Schritt, einen Sprung oder beides und darf dazwischen abbiegen
way-twice-straight = macht ein oder zwei Schritte oder Sprünge in beliebiger Richtung, ohne abzubiegen
way-twice-straight-orthogonally = macht orthogonal ein oder zwei Schritte oder Sprünge, ohne abzubiegen
way-twice-straight-diagonally = macht diagonal ein oder zwei Schritte oder Sprünge, ohne abzubiegen
way-one-of-each-straight-orthogonally = macht orthogonal einen Schritt, einen Sprung oder beides, ohne abzubiegen
way-one-of-each-straight-diagonally = macht diagonal einen Schritt, einen Sprung oder beides, ohne abzubiegen
way-step-or-jump = geht ein Feld oder springt zwei in beliebiger Richtung
way-step-or-jump-orthogonally = geht ein Feld oder springt zwei, jeweils orthogonal
way-step-or-jump-diagonally = geht ein Feld oder springt zwei, jeweils diagonal
way-pawn = geht ein Feld vorwärts und schlägt ein Feld diagonal vorwärts
way-berolina-pawn = geht ein Feld diagonal vorwärts und schlägt ein Feld geradeaus
way-cannon = gleitet beliebig weit orthogonal und schlägt nur, indem sie über genau eine Figur oder einen Stein hüpft

way-step = geht ein Feld { $directions }
way-slide =
    { $range ->
        [0] gleitet beliebig weit { $directions }
       *[other] gleitet bis zu { $range } Felder { $directions }
    }
way-hop =
    { $range ->
        [0] hüpft beliebig weit { $directions } über genau eine Figur oder einen Stein
       *[other] hüpft bis zu { $range } Felder { $directions } über genau eine Figur oder einen Stein
    }
way-short-hop =
    { $range ->
        [0] hüpft beliebig weit { $directions } auf das Feld direkt hinter der ersten Figur oder dem ersten Stein
       *[other] hüpft bis zu { $range } Felder { $directions } auf das Feld direkt hinter der ersten Figur oder dem ersten Stein
    }
way-jump =
    { $squares ->
        [2] springt zwei Felder { $directions }
       *[3] springt drei Felder { $directions }
    }
way-leap =
    springt { $long ->
        [2] zwei
       *[3] drei
    } Felder in eine Richtung und { $short ->
        [1] eins
       *[2] zwei
    } zur Seite
way-some-leaps = springt { $leaps }
oblique-leap =
    { $forward ->
        [3] drei Felder vor
        [2] zwei Felder vor
        [1] ein Feld vor
        [-1] ein Feld zurück
        [-2] zwei Felder zurück
       *[-3] drei Felder zurück
    } und { $aside ->
        [1] eins
        [2] zwei
       *[3] drei
    } { $side ->
        [left] nach links
        [right] nach rechts
       *[sideways] zur Seite
    }
way-two-legs =
    { $first ->
        [step] geht einen Schritt
       *[jump] springt zwei Felder
    } { $firstDirection } auf ein leeres Feld und { $second ->
        [slide] gleitet dann
        [step] geht dann einen Schritt
        [jump] springt dann zwei Felder
       *[alike] dann ebenso weit
    } { $course ->
        [any] { $secondDirection }, egal wohin
        [straight] in derselben Richtung
       *[outward] { $secondDirection } nach außen
    }

limit-lame-jump = { $way }, wenn nichts dazwischensteht
limit-lame-leap = { $way }, wenn das orthogonale Nachbarfeld auf ihrem Weg leer ist
limit-repeats =
    { $range ->
        [0] { $way }, beliebig oft in derselben Richtung über leere Felder
       *[other] { $way }, bis zu { $range }-mal in derselben Richtung über leere Felder
    }
limit-moves-only = { $way }, aber nie zum Schlagen
limit-captures-only = { $way }, aber nur zum Schlagen

direction-any = in beliebiger Richtung
direction-orthogonal = orthogonal
direction-diagonal = diagonal
direction-forward = gerade vorwärts
direction-back = gerade rückwärts
direction-sideways = seitwärts
direction-left = nach links
direction-right = nach rechts
direction-diagonally-forward = schräg nach vorn
direction-diagonally-back = schräg nach hinten
direction-forward-left = schräg nach vorn links
direction-forward-right = schräg nach vorn rechts
direction-back-left = schräg nach hinten links
direction-back-right = schräg nach hinten rechts
