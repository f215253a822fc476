invite-title = Игра с другом
invite-text = Отправьте другу одну ссылку. Играть можно сразу или когда кому удобно.
invite-known = Партия продолжится онлайн, и каждый сможет ходить, пока другого нет в сети.
invite-create = Создать приглашение
friend-name = Ваше имя
    .placeholder = Необязательно
friend-no-network = Без сети: пересылать ссылки вручную
friend-needs-https = Для онлайн-партии страница должна быть открыта по https или из файла.

privacy-title = Кто что узнает
privacy-relays =
    { $subject } хранят партию в зашифрованном виде, и мы просим их удалить её через { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }: { $servers }. Прочитать её они не могут. Они видят ваш сетевой адрес и то, когда вы играете.
    .subject = Ретрансляторы
privacy-relays-watching = { $subject } помогают браузерам найти друг друга: { $servers }. Они видят ваш сетевой адрес и то, когда вы смотрите партию.
    .subject = Ретрансляторы
privacy-ice = { $subject } ищут прямой путь между браузерами: { $servers }. Они тоже видят ваш адрес.
    .subject = Серверы STUN и TURN
privacy-public-ice = { $subject } компаний Google и Cloudflare ищут прямой путь между браузерами. Они тоже видят ваш адрес.
    .subject = Серверы STUN
privacy-friend = { $subject } узнает ваш адрес и имя. Их может узнать и любой, у кого есть приглашение. Ему будет видна партия, но не чат.
    .subject = Ваш друг
privacy-player = { $subject } тоже узнает ваш адрес, как и любой, кто откроет эту ссылку.
    .subject = Пригласивший вас игрок
privacy-background = Пока результат не получен вами обоими, goChess запрашивает партию у ретрансляторов всякий раз, когда у вас открыта эта страница.

invitation-link = Ссылка-приглашение
    .title = Пригласите друга
invitation-send = Отправьте эту ссылку другу. Место займёт тот, кто первым примет приглашение. Держать страницу открытой не нужно.
invitation-return = Эта ссылка вернёт друга в партию. Если он откроет её в другом браузере, вас спросят, передать ли туда его место.
invitation-copy = Копировать ссылку
invitation-qr = Ссылка в виде QR-кода
invitation-own-disk = Эта ссылка ведёт на ваш диск. Другие смогут её открыть, если вставят в свой goChess.
seat-link = Личная ссылка
    .title = Игра на другом устройстве
    .text = Откройте эту ссылку в другом своём браузере или отсканируйте телефоном. Никому её не давайте: по ней можно играть от вашего имени.
spectators-link = Ссылка для зрителей
    .title = Пригласите зрителей
    .text =
        Пока партия у вас открыта, по этой ссылке её могут смотреть до { $max ->
            [one] { $max } человека
            [few] { $max } человек
            [many] { $max } человек
           *[other] { $max } человек
        }. Зрители не могут ходить и не видят чата, но узнают ваш сетевой адрес.

invitation-newer = Эта ссылка из более новой версии. Обновите goChess, чтобы открыть её.
invitation-damaged = Эта ссылка повреждена или обрезана. Попросите прислать её ещё раз.
invitation-own = Это ваше собственное приглашение. Его должен открыть друг, в другом браузере.
accept-title-play = Друг зовёт вас сыграть
accept-title-watch = Друг зовёт посмотреть партию
accept-title-move = Продолжите партию здесь
accept-own-seat = Это личная ссылка на ваше место. С прежнего устройства тоже можно будет играть.
accept-rule-changes = Отличия от стандартной игры
accept-no-clock = Без часов.
accept-play = Принять
accept-watch = Смотреть
accept-move = Играть здесь

servers-title = Серверы для онлайн-игры
servers-relays = Ретрансляторы
    .note = Ретрансляторы Nostr для ваших будущих приглашений. В каждом приглашении указаны свои.
servers-ice = STUN и TURN
    .note = Помогают двум браузерам соединиться напрямую: это быстрее, чем через ретрансляторы. Если ввести «{ $none }», серверы не используются. Внутри одной сети этого достаточно.
servers-hint-site = Пусто — серверы сайта. Пример: { $example }
servers-hint-public = Пусто — публичные. Пример: { $example }
servers-save = Сохранить
servers-bad-relay = «{ $text }» — не адрес ретранслятора. Пример адреса: { $relay }.
servers-bad-ice = «{ $text }» — не адрес сервера. Примеры адресов: { $stun } и { $turn }.
servers-too-many = Ретрансляторов может быть не больше { $max }.

friend-panel = Партия с другом
friend-status-connected = На связи
friend-status-watching = Прямой эфир
friend-status-connecting = Подключаемся…
friend-status-waiting = Ждём друга…
friend-status-sending = Отправляем…
friend-status-sent = Отправлено. Страницу можно закрыть.
friend-status-sent-timed = Отправлено.
friend-status-by-hand = { reply-by-link }
friend-status-relayed = Партия обновлена.
friend-status-failed = Нет связи.
friend-status-off = Не подключено.
friend-clocks-stopped = Часы остановлены.
friend-spectators = Зрителей: { $count }
friend-connect = Подключиться
friend-connect-here = Подключиться здесь
friend-elsewhere = Эта партия подключена в другой вкладке.
friend-servers = Серверы…
friend-needs-both = В этой партии вам нужно быть в сети одновременно. С ретрансляторами каждый сможет ходить, пока другого нет.
friend-use-relays = Через ретрансляторы…
trouble-unreachable = Ни один ретранслятор не отвечает. Попытки продолжаются, а пока партию можно передать ссылкой.
trouble-refused = Ни один ретранслятор не принимает партию, так что пока её придётся передавать ссылкой. Ответ { $relay }: «{ $reason }»
trouble-limited = Ретрансляторы просят подождать. Партия будет отправлена, как только они разрешат.
trouble-fast-clock = Прямого соединения нет, а ретрансляторы слишком медленны для такого контроля. Иногда ходов придётся ждать, но ваше время на это не тратится.

friend-options = Ещё
friend-option-move-seat = Играть на другом устройстве
    .about = Личная ссылка перенесёт туда ваше место.
friend-option-invitation = Приглашение
    .about = Вернёт друга в партию.
friend-option-spectators = Зрители
    .about = Ссылка, по которой можно смотреть партию.
friend-option-notify = Уведомлять меня
    .about = О том, что ваш ход, пока открыт goChess.
friend-option-no-network = Играть без сети
    .about = Вы будете пересылать друг другу ссылки вручную.
    .timed = Кроме того, друг сможет потребовать победу по времени.
friend-option-by-hand = Если иначе ничего не доходит, отправьте другу эту ссылку.

seat-missing = Эта партия идёт онлайн, но не в этом браузере. Откройте здесь своё приглашение или выберите в другом браузере «{ friend-options }» → «{ friend-option-move-seat }».
seat-new-invitation = Новое приглашение
seat-by-link = Продолжить по ссылкам
seat-other-side = Я играю { side.instrumental }
seat-taken = Это место занято другим браузером, поэтому ваши ходы здесь не засчитываются. Если там были вы, то друга уже просят передать место этому браузеру.
seat-asked = Другой браузер под именем «{ $applicant }» просит место вашего друга ({ $name }). Передавайте его, только если друг сменил браузер.
seat-asked-unnamed = Другой браузер просит место вашего друга ({ $name }). Передавайте его, только если друг сменил браузер.
seat-give = Передать место

claim-grace =
    Друг ({ $name }) не отвечает. Через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    } часы остановятся, и если ход за ним, вы сможете потребовать победу.
claim-silent = Друг ({ $name }) не отвечает.
claim-left = Друг ({ $name }) покинул партию. Можно потребовать победу или подождать: часы остановлены.
claim-overdue = У друга ({ $name }) истёк срок на ход. Можно потребовать победу или подождать.
claim-overdue-unseen = У друга ({ $name }) истёк срок на ход, но он мог не увидеть ваше последнее действие. Можно потребовать победу или подождать.
claim-game = Потребовать победу

notify-your-turn = Друг ({ $name }) сделал ход. Ваша очередь.
notify-over = Партия с другом ({ $name }) окончена.
notify-asked = Друг ({ $name }) ждёт вашего ответа.
notify-rematch = Реванш с другом ({ $name }) начался.
notify-chat = Сообщение от друга ({ $name }).
unseen-your-turn = В партии с другом ({ $name }) идёт ваше время.
unseen-goes-on = Партия с другом ({ $name }) продолжается, часы идут.
unseen-return = К партии

friend-other-game = Браузер друга показывает что-то другое, а не эту партию. Ваша партия не изменилась.
friend-differs = У вас и у друга разные версии партии.
friend-differs-both = { friend-after-shared } у вас идёт «{ $here }», а у друга — «{ $there }».
friend-differs-here = { friend-after-shared } у вас идёт «{ $here }», а у друга ничего нет.
friend-differs-there = { friend-after-shared } у вас ничего нет, а у друга идёт «{ $there }».
friend-after-shared =
    После { $count ->
        [one] { $count } действия
        [few] { $count } действий
        [many] { $count } действий
       *[other] { $count } действий
    }
friend-differs-advice = Договоритесь, кто из вас уступит.
friend-give-way = Взять версию друга

friend-decline = Отклонить
friend-takeback-asked = Друг ({ $name }) просит отменить своё последнее действие.
friend-takeback-allow = Разрешить
friend-takeback-sent = Вы попросили отменить своё последнее действие.
friend-declined-takeback = Друг не разрешил отменить ход.
friend-rematch-asked = Друг ({ $name }) предлагает реванш со сменой цвета.
friend-rematch-asked-handicap = Друг ({ $name }) предлагает реванш с теми же цветами и форой.
friend-rematch-accept = Сыграть ещё
friend-rematch-sent = Вы предложили реванш.
friend-rematch-sent-away = Вы предложили реванш. Друг увидит это, если тоже предложит реванш или откроет ссылку ниже.
friend-declined-rematch = Друг отказался от реванша.
friend-forecast-asked = Друг ({ $name }) предлагает показывать вам обоим, кто впереди.
friend-forecast-accept = Показывать
friend-forecast-outdated = Друг не сможет согласиться на прогноз, пока не обновит goChess.

chat-log = Чат
chat-you = Вы
chat-line = { $name }: { $text }
chat-message = Сообщение
    .placeholder = Сообщение
chat-send = Отправить
chat-mute = Отключить чат
chat-unmute = Включить чат
chat-friend-muted = Друг ({ $name }) отключил чат и пока не получает ваших сообщений.
