learn-title = Уроки goChess
learn-leave = К партии
learn-start = Начать первый урок
learn-resume = Продолжить: { $title }
learn-skip = Сразу к игре
learn-optional = Ещё уроки, когда захотите
learn-count-done = Пройдено { $done } из { $count }
learn-done = Пройдено
learn-example = Посмотреть пример партии
    .summary = От первого камня до мата, с комментариями
learn-credit = Автор goChess — Joe Joyce. Территория, построение, общие лимиты, перемирие, первые ходы без шахов и эти малые доски — наши, а не его.
learn-unsaved = Прогресс сохранится только до конца этого посещения. { $reason }
learn-part-first = Пять минут до первой партии
    .about = Шахматы вы знаете. Осталось узнать немного о го и о том, как камни становятся армией.
    .play = Сыграть первую партию
learn-part-go = Приёмы го
    .about = Выигрывайте больше камней, теряйте меньше.
    .play = Играть в «Старт»
learn-part-draft = Драфт
    .about = Игра, которая не надоест: новые фигуры, и каждая одна на двоих.
    .play = Играть в «Драфт»
learn-part-strategy = Стратегия
    .about = Как хорошо играть в «Старт» и «Драфт»: проверено на партиях компьютера.
    .play = Играть в «Драфт»
learn-part-full = Игра Joe Joyce на 19×19
    .about = Камни ставятся парами, а армии сражаются там, где собраны.
    .play = Играть на 19×19
learn-part-shogi = goShogi
    .about = Камни становятся фигурами сёги.
    .play = Играть в goShogi
learn-part-tactics = Сказочная тактика
    .about = Маты и вилки фигурами, которых нет в шахматах.
    .play = Играть в «Драфт»
learn-all = Все уроки
learn-lesson-number = Урок { $number } из { $count }
learn-number-of-step = Шаг { $number } из { $count }
learn-lesson-complete = Урок пройден
learn-hint = Подсказка
learn-show-me = Показать
learn-pass = Пас
learn-continue = Продолжить
learn-next = Дальше: { $title }
learn-how-they-move = Как они ходят
learn-answer-drop = Поставьте камень на { $square }.
learn-answer-hand = Сбросьте { FORM($piece, "accusative") } на { $square }.
learn-answer-move = Передвиньте { FORM($piece, "accusative") } с { $from } на { $to }.
learn-answer-combine = Соберите { FORM($piece, "accusative") } на { $square } из { $stones }.
learn-answer-pass = Нажмите «Пас».
learn-wrong-gives-up = Рано сдаваться. Возьмите подсказку.
learn-wrong-allowed = Так можно. А теперь попробуйте отмеченный пункт.
learn-wrong-no-drop = Выберите пустой пункт, чтобы поставить камень.
learn-wrong-no-move = Сейчас нужен ход: выберите камень, затем точку.
learn-wrong-no-pass = Ваша армия готова. Нажмите «Пас».
learn-wrong-no-build = Ничего не собрано. Выберите фигуру из списка.
learn-wrong-no-capture = Так ничего не захватить. Закройте камню последний выход.
learn-wrong-own-home = Два ряда вашего дома и так ваши. Идите дальше.
learn-wrong-behind =
    Так у вас будет { $white ->
        [one] { $white } камень
        [few] { $white } камня
        [many] { $white } камней
       *[other] { $white } камней
    } против { $black } у чёрных. Займите больше.
learn-wrong-captured = Чёрные ставят камень на { $square } и захватывают его.
learn-wrong-ferz = Это фарзин: он не связан линией с вашим камнем.
learn-wrong-wazir = Он связан линией с вашим, значит, это визирь. Попробуйте по диагонали.
learn-wrong-too-far = Это фарзин, но он далеко. Нужен один шаг по диагонали от ваших камней.
learn-wrong-one-threat = Так вы не грозите обоим. Найдите их общий пункт.
learn-wrong-runs = Чёрные убегают на d4. Сначала закройте эту сторону.
learn-wrong-not-middle = Так вы займёте меньше. Попробуйте ряд 4 или 5, подальше от края.
learn-wrong-small-point = В середине открытой стороны можно занять больше.
learn-wrong-split = Чёрные ставят на c5, и ваши камни разрезаны.
learn-wrong-joined = Чёрные ставят на e5 и соединяют свои камни.
learn-wrong-slow = Так вы займёте меньше. Обгоните чёрных с запасом, по среднему ряду.
learn-wrong-few-wazirs =
    Так у вас будет { $count ->
        [one] { $count } визирь
        [few] { $count } визиря
        [many] { $count } визирей
       *[other] { $count } визирей
    }, а можно получить { $wanted }.
learn-wrong-home-first = Так можно, но это ваш дом. Сначала поставьте подальше.
learn-wrong-two-ways = У него всё ещё два выхода, а у вас остался бы один камень.
learn-wrong-apart = Они ещё не соприкасаются. Хватит касания сторонами или углами.
learn-wrong-king-moved = Так тоже можно спастись. А если не ходить королём?
learn-wrong-unpromoted = Пойдите в один из двух рядов дома чёрных и выберите красную сторону.
learn-wrong-pawn-elsewhere = Сбросьте пешку прямо перед конём.
learn-wrong-piece = Вы собрали { FORM($built, "accusative") }. А сейчас соберите { FORM($wanted, "accusative") }.
learn-wrong-small =
    На { FORM($built, "accusative") } уходит { $count ->
        [one] { $count } камень
        [few] { $count } камня
        [many] { $count } камней
       *[other] { $count } камней
    }. Есть фигура крупнее.
learn-wrong-takes-nothing = Так вы ничего не берёте. Возьмите { FORM($wanted, "accusative") }.
learn-wrong-victim = Так вы берёте { FORM($victim, "accusative") }. А нужно взять { FORM($wanted, "accusative") }.
learn-wrong-attacks-nothing = Пасом ни на что не нападёшь.
learn-wrong-misses = С { $square } { FORM($piece, "nominative") } нападает не на всё. Вне удара: { $missed }.
learn-wrong-drawn = Это лишь ничья: шаха чёрным нет, а партия окончена.
learn-wrong-no-check = Это даже не шах.
learn-wrong-only-check = Шах, но не мат. { $defence }
learn-wrong-no-mate = { $defence } Теперь мата нет.
learn-example-event = Пример партии
learn-comment-start = Партия в «Старт»: компьютер играет белыми против уровня послабее. Чтобы начать, сделайте шаг вперёд.
learn-comment-ferz = Начинают чёрные. Отдельно стоящий камень — фарзин.
learn-comment-wazir = Камень вплотную к своему — визирь.
learn-comment-atari = У камня на h5 остался один выход.
learn-comment-trapped = Камню на b3 не убежать: его последний выход в доме белых.
learn-comment-capture = Захвачен. У чёрных на один камень меньше для сборки.
learn-comment-danger = У четырёх белых камней слева один выход, a2. Чёрным туда ставить нельзя, так что камни в безопасности.
learn-comment-rescue = Белые не спеша забирают b3.
learn-comment-territory = Все 34 камня выставлены, пустые пункты заполнены. У белых 33 камня против 30 у чёрных.
learn-comment-king = Сборку начинают белые, и первым идёт король.
learn-comment-queen = Из четырёх визирей и четырёх фарзинов получается ферзь.
learn-comment-pawns = Последние камни чёрные оставляют на пешки.
learn-comment-line-up = Армии строятся. У белых на ладью больше и на пешку меньше.
learn-comment-bishop = Белые выигрывают слона и нападают на ферзя.
learn-comment-mate = Мат.
