import type { Wordings } from "../wording";

export const LOBBY_PHRASES = {
  "name.empty": ["The name is empty.", "Название не может быть пустым."],
  "name.too-long": [
    "That name is too long: %1 characters at most.",
    "Слишком длинное название. Максимум символов: %1.",
  ],
  "name.formatting": [
    "A name cannot hold formatting codes, percent signs or line breaks.",
    "В названии нельзя использовать коды форматирования, знак процента и переносы строк.",
  ],

  "form.save": ["Save", "Сохранить"],
  "form.saved": ["Saved.", "Сохранено."],
  "form.cancel": ["Cancel", "Отмена"],
  "form.close": ["Close", "Закрыть"],
  "form.waiting": ["§eClose the chat to go on.", "§eЗакройте чат, чтобы продолжить."],
  "form.busy": [
    "A form could not open because another screen was in the way. Close it and try again.",
    "Окно не открылось: мешает другой экран. Закройте его и повторите.",
  ],

  "lobby.created": ["You created the lobby %1.", "Вы создали лобби %1."],
  "lobby.name-taken": ["There is already a lobby named %1.", "Лобби с названием %1 уже есть."],
  "lobby.name-field": ["Name (up to %1 characters)", "Название (символов не больше %1)"],
  "lobby.already-own": [
    "You already own the lobby %1. Join it, or delete it first.",
    "У вас уже есть лобби %1. Войдите в него или сначала удалите.",
  ],
  "lobby.limit": [
    "The world has its limit of %1 lobbies, and none is empty.",
    "Достигнут предел числа лобби (%1), и пустых среди них нет.",
  ],
  "lobby.operators-create": [
    "Only operators may create lobbies in this world.",
    "В этом мире лобби создают только операторы.",
  ],
  "lobby.unknown": ['There is no lobby named "%1".', "Лобби «%1» не найдено."],
  "lobby.gone": ["That lobby no longer exists.", "Этого лобби больше нет."],
  "lobby.none": [
    "There are no lobbies yet. /dbd play makes one.",
    "Лобби пока нет. Команда /dbd play создаст его.",
  ],
  "lobby.already-in": ["You are already in %1.", "Вы уже в лобби %1."],
  "lobby.invite-only": ["%1 is by invitation only.", "В лобби %1 можно войти только по приглашению."],
  "lobby.barred": [
    "You were removed from %1, and need an invitation to come back.",
    "Вас исключили из лобби %1. Вернуться можно только по приглашению.",
  ],
  "lobby.race-closed": ["That invitation to race is over.", "Это приглашение на гонку уже не действует."],
  "lobby.racing": ["You are in the race.", "Вы участвуете в гонке."],
  "lobby.full": ["%1 is full: %2 members at most.", "Лобби %1 заполнено. Максимум участников: %2."],
  "lobby.not-in": ["You are not in a lobby.", "Вы не в лобби."],
  "lobby.name-one": ["Name the lobby after the command.", "Укажите название лобби после команды."],
  "lobby.owner-only": [
    "Only the owner of %1, or an operator, can do that.",
    "Это может сделать только владелец лобби %1 или оператор.",
  ],
  "lobby.line": ["Players: %1, %2", "Игроков: %1, %2"],
  "lobby.by-invitation": ["by invitation", "по приглашению"],
  "lobby.watching": [
    "You will watch the next match. To play instead, type /dbd ready.",
    "Следующий матч вы будете смотреть. Чтобы играть, введите /dbd ready.",
  ],
  "lobby.is-ready": ["%1 is ready.", "%1: готов к игре."],
  "lobby.not-ready": ["%1 is no longer ready.", "%1: готовность снята."],
  "lobby.you-left": [
    "You left the lobby. Your things are on their way back.",
    "Вы вышли из лобби. Ваши вещи возвращаются к вам.",
  ],
  "lobby.deleted": ["The lobby %1 was deleted.", "Лобби %1 удалено."],
  "lobby.kicked": ["You were removed from %1.", "Вас исключили из лобби %1."],
  "lobby.no-such-member": ["That player is no longer in the lobby.", "Этого игрока уже нет в лобби."],
  "lobby.heir-owns": ["%1 already owns a lobby.", "У игрока %1 уже есть своё лобби."],
  "lobby.handed-over": ["%1 now owns this lobby.", "Теперь владелец лобби — %1."],

  "door.welcome": [
    "§7Fogbound is in this world. Type §e/dbd play§7 to play, or §e/dbd§7 for the menu.",
    "§7В этом мире есть Fogbound. Введите §e/dbd play§7, чтобы играть, или §e/dbd§7 для меню.",
  ],
  "door.notice.title": ["Your things are safe", "Ваши вещи в безопасности"],
  "door.notice": [
    "While you are in a lobby, Fogbound keeps your items, experience, health and effects for you.%1To leave at any time, type §e/dbd leave§r or use the menu item. You get everything back, and return to where you stand now.",
    "Пока вы в лобби, Fogbound хранит ваши предметы, опыт, здоровье и эффекты.%1Чтобы выйти в любой момент, введите §e/dbd leave§r или откройте меню. Вы получите всё обратно и вернётесь туда, где стоите сейчас.",
  ],
  "door.notice.agree": ["Enter the fog", "Войти в туман"],
  "door.opening": ["The fog gathers...", "Туман сгущается..."],
  "door.entering": ["You are already on your way into a lobby.", "Вы уже входите в лобби."],
  "door.hardcore": [
    "This is a hardcore world. An operator must allow Fogbound first: /dbd admin, World settings, The whole world.",
    "Это мир в режиме хардкор. Сначала оператор должен разрешить Fogbound: /dbd admin, «Настройки мира», «Весь мир».",
  ],
  "door.failed": [
    "The lobby could not be entered. Your things are safe; the content log has the cause.",
    "Не удалось войти в лобби. Ваши вещи целы; причина записана в журнал контента.",
  ],
  "door.joined": ["%1 joined %2. Players: %3.", "%1 входит в лобби %2. Игроков: %3."],
  "door.left": ["%1 left the lobby.", "%1 покидает лобби."],
  "door.dropped": ["%1 lost their connection.", "%1 теряет соединение."],
  "door.back": ["%1 is back.", "%1 снова в игре."],

  "phase.waiting": ["waiting", "ожидание"],
  "phase.countdown": ["counting down", "отсчёт"],
  "phase.preparing": ["preparing", "подготовка"],
  "phase.playing": ["playing", "идёт матч"],
  "phase.results": ["results", "итоги"],
  "phase.stopped": ["stopped", "остановлено"],

  "status.lobby": ["§lLobby %1§r", "§lЛобби %1§r"],
  "status.too-few": [
    "Waiting for players: %1 of %2. The owner can invite friends or turn on bots.",
    "Ждём игроков: %1 из %2. Владелец может позвать друзей или включить ботов.",
  ],
  "status.ready": [
    "Ready: %1 of %2. Use the menu item to get ready.",
    "Готовы: %1 из %2. Подтвердите готовность в меню.",
  ],
  "status.quick": [
    "Ready: %1 of %2. The countdown begins in %3 s.",
    "Готовы: %1 из %2. Отсчёт начнётся через %3 с.",
  ],
  "status.race": [
    "A race is being called. Racers: %1. /dbd race enters you.",
    "Идёт сбор на гонку. Участников: %1. Записаться: /dbd race.",
  ],
  "status.countdown": ["The match begins in %1 s.", "Матч начнётся через %1 с."],
  "status.race-countdown": ["The race begins in %1 s.", "Гонка начнётся через %1 с."],
  "status.building": ["Preparing the arena", "Готовим арену"],

  "session.under-way": ["A match is already under way in this lobby.", "В этом лобби уже идёт матч."],
  "session.too-few": [
    "A match needs more players: at least %1. Invite someone, or turn on bots in the settings.",
    "Не хватает игроков: нужно хотя бы %1. Позовите кого-нибудь или включите ботов в настройках.",
  ],
  "session.cancelled": [
    "The start is cancelled: too few players are left or ready.",
    "Старт отменён: слишком мало игроков осталось или готово.",
  ],
  "session.no-racers": [
    "The race is off: nobody is left to run it.",
    "Гонка отменена: участников не осталось.",
  ],
  "session.no-place": [
    "Every place is taken, so you watch this one. You come first next time.",
    "Все места заняты, поэтому сейчас вы зритель. В следующий раз вы первые в очереди.",
  ],
  "session.series-time-up": ["The series has reached its time limit.", "Время серии вышло."],
  "session.called-off": ["The start was called off.", "Старт отменён."],
  "session.not-playing": ["No match is being played.", "Сейчас матч не идёт."],
  "session.paused": ["The match is paused.", "Матч на паузе."],
  "session.resumed": ["The match goes on.", "Матч продолжается."],
  "session.already-paused": ["The match is already paused.", "Матч уже на паузе."],
  "session.not-paused": ["The match is not paused.", "Матч не на паузе."],
  "session.no-pauses": [
    "You have used all %1 pauses of this match.",
    "Паузы в этом матче закончились (всего их %1).",
  ],
  "session.failed": [
    "The match ended because of a fault in the add-on. Your things are being given back.",
    "Матч прерван из-за ошибки аддона. Ваши вещи возвращаются к вам.",
  ],

  "venue.queued": [
    "Every arena is taken. Your place in the queue: %1.",
    "Все арены заняты. Ваше место в очереди: %1.",
  ],
  "venue.in-use": [
    "Another lobby is playing on this arena. You are in the queue for it.",
    "На этой арене играет другое лобби. Вы в очереди на неё.",
  ],
  "venue.unplayable": [
    "This lobby's arena cannot be played: it is being edited, or has not passed its check. Pick another.",
    "На арене этого лобби нельзя играть: она редактируется или не прошла проверку. Выберите другую.",
  ],
  "venue.faulty": ["The arena %1 cannot be played as it is now:", "На арене %1 сейчас нельзя играть:"],
  "venue.failed": [
    "The arena could not be prepared. The content log has the cause.",
    "Не удалось подготовить арену. Причина записана в журнал контента.",
  ],
  "venue.evicted": [
    "A Fogbound match is being played here. Please wait outside.",
    "Здесь идёт матч Fogbound. Пожалуйста, подождите снаружи.",
  ],

  "menu.title": ["Fogbound", "Fogbound"],
  "menu.intro": [
    "One killer hunts. Survivors repair generators and escape. Play alone with bots, or with friends.",
    "Убийца охотится, выжившие чинят генераторы и спасаются. Играйте с ботами или с друзьями.",
  ],

  "menu.owner": ["§7Owner: %1§r", "§7Владелец: %1§r"],
  "menu.arena": ["§7Arena: %1§r", "§7Арена: %1§r"],
  "menu.member-ready": ["§a(ready)§r", "§a(готов)§r"],
  "menu.play": ["Play", "Играть"],
  "menu.hurry": ["Start soon", "Начать поскорее"],
  "menu.again": ["Play again", "Играть ещё"],
  "menu.ready": ["I am ready", "Я готов"],
  "menu.unready": ["I am not ready", "Я не готов"],
  "menu.role": ["Preferred role", "Желаемая роль"],
  "menu.start": ["Start the match", "Начать матч"],
  "menu.pause": ["Pause", "Пауза"],
  "menu.resume": ["Resume", "Продолжить"],
  "menu.stop": ["Stop the match", "Остановить матч"],
  "menu.series": ["Series", "Серия"],
  "menu.manage": ["Manage the lobby", "Управление лобби"],
  "menu.own-lobby": ["Manage %1", "Управление: %1"],
  "menu.leave": ["Leave the lobby", "Выйти из лобби"],
  "menu.leave-body": [
    "You are still in the match. If you leave, you are out of it for good.",
    "Вы ещё в матче. Если выйти, вернуться в него не получится.",
  ],
  "menu.lobbies": ["Join a lobby", "Войти в лобби"],
  "menu.spectate": ["Watch a lobby", "Наблюдать за лобби"],
  "menu.create": ["Create a lobby", "Создать лобби"],
  "menu.race": ["Live race", "Гонка"],
  "menu.challenges": ["Challenges", "Испытания"],
  "menu.top": ["Leaderboards", "Таблицы лидеров"],
  "menu.stats": ["My stats", "Моя статистика"],
  "menu.drill": ["Word drill", "Словесная разминка"],
  "menu.preferences": ["Preferences", "Личные настройки"],
  "menu.guide": ["How to play", "Как играть"],
  "menu.arenas": ["Arena editor", "Редактор арен"],
  "menu.admin": ["Administration", "Администрирование"],

  "guide.survivor": [
    "§lSurvivors§r repair generators until the gates have power, open one and walk out. Two hits put you down, and the third hooking is your last.",
    "§lВыжившие§r чинят генераторы, пока на ворота не подастся ток, открывают их и выходят. Два удара валят с ног, а третий крюк — последний.",
  ],
  "guide.killer": [
    "§lThe killer§r hits survivors until they fall, carries them to hooks, and lets fewer than half escape.",
    "§lУбийца§r сбивает выживших с ног и вешает на крюки. Для победы должно спастись меньше половины.",
  ],

  "preferences.role-body": [
    "Which role would you like? If several want to be the killer, whoever has waited longest gets it.",
    "Какую роль вы хотите? Если убийцей хотят быть несколько игроков, им станет тот, кто ждал дольше.",
  ],
  "preferences.presenter": ["Skill checks (from the next match)", "Проверки реакции (со следующего матча)"],
  "preferences.shake": ["Camera shake", "Тряска камеры"],
  "preferences.heartbeat": ["Show the heartbeat on screen", "Показывать сердцебиение на экране"],

  "manage.settings": ["Settings", "Настройки"],
  "manage.arena": ["Pick the arena", "Выбрать арену"],
  "manage.generated": ["A new generated arena each match", "Новая случайная арена в каждом матче"],
  "manage.takes": ["Survivors: up to %1", "Выживших: до %1"],
  "manage.invite": ["Invite a player", "Пригласить игрока"],
  "manage.invitation": [
    "%1 invites you to the Fogbound lobby %2. Type §e%3§r, or find it under /dbd.",
    "%1 приглашает вас в лобби Fogbound %2. Введите §e%3§r или найдите его в меню /dbd.",
  ],
  "manage.invited": ["You invited %1.", "Приглашение отправлено: %1."],
  "manage.kick": ["Remove a player", "Исключить игрока"],
  "manage.hand-over": ["Hand the lobby over", "Передать лобби"],
  "manage.nobody": ["There is nobody to pick.", "Выбрать некого."],
  "manage.details": ["Name and access", "Название и доступ"],
  "manage.invite-only": ["By invitation only", "Только по приглашению"],
  "manage.delete": ["Delete the lobby", "Удалить лобби"],
  "manage.delete-body": [
    "Delete %1, with its settings and its leaderboards? Its members go home.",
    "Удалить лобби %1 вместе с настройками и таблицами лидеров? Участники вернутся домой.",
  ],
} as const satisfies Wordings;
