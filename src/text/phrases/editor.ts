import type { Wordings } from "../wording";

export const EDITOR_PHRASES = {
  "editor.command.form": ["Opens the arena editor.", "Открывает редактор арен."],
  "editor.command.create": [
    "Starts a new arena in the dimension that you are in.",
    "Начинает новую арену в измерении, где вы находитесь.",
  ],
  "editor.command.edit": ["Starts editing an arena.", "Открывает арену для правки."],
  "editor.command.rename": [
    "Renames the arena that you are editing.",
    "Переименовывает арену, которую вы правите.",
  ],
  "editor.command.delete": ["Deletes an arena. Its blocks stay.", "Удаляет арену. Её блоки остаются."],
  "editor.command.list": ["Lists the arenas.", "Показывает список арен."],
  "editor.command.set": [
    "Places an object on the next block that you break, or sets a gate, the bounds or jumping.",
    "Ставит объект на блок, который вы сломаете, либо задаёт ворота, границы или прыжки.",
  ],
  "editor.command.remove": [
    "Removes the nearest object, a gate or the lobby place.",
    "Убирает ближайший объект, ворота или место лобби.",
  ],
  "editor.command.undo": ["Takes back your last step.", "Отменяет ваш последний шаг."],
  "editor.command.wand": [
    "Gives you the wand that marks a gate's corners.",
    "Выдаёт жезл, которым отмечают углы ворот.",
  ],
  "editor.command.show": [
    "Shows the markers and the checklist, or hides the markers.",
    "Показывает метки и список готовности либо прячет метки.",
  ],
  "editor.command.check": [
    "Names each fault of an arena, with its coordinates.",
    "Называет все ошибки арены и их координаты.",
  ],
  "editor.command.done": [
    "Stops editing, and checks the arena so that it can be played.",
    "Заканчивает правку и проверяет арену, чтобы на ней можно было играть.",
  ],

  "editor.not-editing": [
    "You are not editing an arena. Start with /dbdsetup create or /dbdsetup edit.",
    "Вы не правите арену. Начните с /dbdsetup create или /dbdsetup edit.",
  ],
  "editor.in-lobby": [
    "Leave your lobby before you edit: /dbd leave.",
    "Перед правкой выйдите из лобби: /dbd leave.",
  ],
  "editor.in-fog": [
    "Nothing can be built in Fogbound's own dimension: generated arenas would erase it.",
    "В измерении Fogbound строить нельзя: всё сотрут создаваемые там арены.",
  ],
  "editor.in-use": [
    "A match is being played in %1. Try again when it ends.",
    "На арене «%1» идёт матч. Повторите, когда он закончится.",
  ],
  "editor.being-edited": ["%1 is being edited by %2.", "Арену «%1» сейчас правит %2."],
  "editor.other-dimension": [
    "%1 is in another dimension: %2.",
    "Арена «%1» находится в другом измерении: %2.",
  ],
  "editor.which-arena": [
    "Name an arena. /dbdsetup list shows them.",
    "Укажите арену. Список: /dbdsetup list.",
  ],
  "editor.no-arena": ['There is no arena called "%1".', "Арены «%1» нет."],
  "editor.no-arena.near": [
    'There is no arena called "%1". Did you mean %2?',
    "Арены «%1» нет. Может быть, «%2»?",
  ],

  "editor.created": [
    "Created %1. /dbdsetup shows what it needs. Each step is saved at once.",
    "Арена «%1» создана. Что ей нужно, покажет /dbdsetup. Каждый шаг сохраняется сразу.",
  ],
  "editor.editing": [
    "You are editing %1. It cannot be played until you finish.",
    "Вы правите арену «%1». Пока вы не закончите, играть на ней нельзя.",
  ],
  "editor.stopped": [
    "You have stopped editing %1. Everything is saved.",
    "Правка арены «%1» закончена. Всё сохранено.",
  ],
  "editor.renamed": ["%1 is now called %2.", "Арена «%1» теперь называется «%2»."],
  "editor.deleted": [
    "Deleted %1. Its blocks are as they were.",
    "Арена «%1» удалена. Её блоки остались на месте.",
  ],
  "editor.deleted.lobby": [
    "%1 has been deleted, so this lobby will play in generated arenas.",
    "Арена «%1» удалена, поэтому лобби будет играть на случайных аренах.",
  ],
  "editor.delete.confirm": [
    'To delete %1 for good, add "confirm" to the command.',
    "Чтобы удалить арену «%1» навсегда, допишите к команде confirm.",
  ],
  "editor.count": ["Arenas: %1 of %2.", "Арен: %1 из %2."],
  "editor.count.none": [
    "There are no hand-built arenas. Start one with /dbdsetup create.",
    "Своих арен пока нет. Создайте первую: /dbdsetup create.",
  ],
  "editor.status.in-use": ["In use", "Идёт матч"],
  "editor.status.edited": ["Being edited by %1", "Правит %1"],
  "editor.status.ready": ["Ready, survivors: up to %1", "Готова, выживших: до %1"],
  "editor.status.draft": ["Has not passed a check", "Не прошла проверку"],

  "editor.tool": [
    "%1: break the block that it should stand on. The block will stay.",
    "%1: сломайте блок, на который нужно поставить. Сам блок уцелеет.",
  ],
  "editor.tool.several": [
    "%1: break the block that it should stand on. The block will stay. Crouch as you do it to place another after it.",
    "%1: сломайте блок, на который нужно поставить. Сам блок уцелеет. Чтобы поставить несколько подряд, делайте это присев.",
  ],
  "editor.tool.none": ["Breaking a block now places nothing.", "Теперь блоки ломаются как обычно."],
  "editor.bar.tool": ["Break a block to place: %1", "Сломайте блок, чтобы поставить: %1"],
  "editor.bar.corner-1": [
    "Corner 1: left click with the wand, or hold on a touch screen",
    "Угол 1: левый клик жезлом или долгое касание",
  ],
  "editor.bar.corner-2": [
    "Corner 2: right click with the wand, or tap on a touch screen",
    "Угол 2: правый клик жезлом или короткое касание",
  ],
  "editor.bar.editing": ["Editing %1. Menu: /dbdsetup", "Правка арены «%1». Меню: /dbdsetup"],
  "editor.placed": ["Placed: %1.", "Поставлено: %1."],
  "editor.placed.count": ["Placed: %1 (%2 in all).", "Поставлено: %1, всего %2."],
  "editor.not-placed": ["Not placed. %1", "Не поставлено. %1"],
  "editor.removed": ["Removed: %1.", "Убрано: %1."],
  "editor.remove.nothing": [
    "There is nothing of the kind within %1 blocks of you.",
    "В радиусе %1 блоков от вас ничего такого нет.",
  ],
  "editor.remove.gone": ["That has already been removed.", "Этот объект уже убран."],
  "editor.undone": ["Undone. %1", "Отменено. %1"],
  "editor.undo.nothing": ["There is nothing to undo.", "Отменять нечего."],
  "editor.markers.on": ["Markers are on.", "Метки включены."],
  "editor.markers.off": ["Markers are off.", "Метки выключены."],
  "editor.jumping.on": ["Jumping: allowed", "Прыжки: разрешены"],
  "editor.jumping.off": ["Jumping: not allowed", "Прыжки: запрещены"],

  "editor.wand.lore": ["Gate wand", "Жезл для ворот"],
  "editor.wand.given": [
    "You have the gate wand, a wooden axe. Mark two opposite corners of the door: left click (touch: hold) is corner 1, right click (touch: tap) is corner 2.",
    "У вас жезл для ворот — деревянный топор. Отметьте два противоположных угла створки: левый клик (долгое касание) — угол 1, правый клик (короткое касание) — угол 2.",
  ],
  "editor.wand.no-room": [
    "Your inventory is full. Free a slot for the wand.",
    "Инвентарь полон. Освободите ячейку для жезла.",
  ],
  "editor.corner": ["Corner %1 is at %2.", "Угол %1: %2."],
  "editor.corner.both": [
    "The door is %1. Stand inside the arena and type /dbdsetup set gate A (or B).",
    "Размер створки: %1. Встаньте внутри арены и введите /dbdsetup set gate A (или B).",
  ],
  "editor.gate.no-corners": [
    "Mark both corners of the door first, with the wand: /dbdsetup wand.",
    "Сначала отметьте жезлом оба угла створки: /dbdsetup wand.",
  ],
  "editor.gate.exists": [
    "Gate %1 exists. To replace it: /dbdsetup set gate %1 confirm.",
    "Ворота %1 уже есть. Чтобы заменить их: /dbdsetup set gate %1 confirm.",
  ],
  "editor.gate.far": [
    "Stand near the door, at %1: its switch goes on your side.",
    "Подойдите к створке (%1): рубильник встанет с вашей стороны.",
  ],
  "editor.gate.made": [
    "Placed: Gate %1, %2, at %3, with its switch at %4.",
    "Поставлено: ворота %1 размером %2 (%3), рубильник (%4).",
  ],

  "editor.lobby.at": ["Lobbies wait at %1, in %2.", "Лобби ждут в точке %1, измерение %2."],
  "editor.lobby.none": [
    "No lobby place is set: lobbies wait in the generated camp.",
    "Место лобби не задано: игроки ждут в лагере.",
  ],
  "editor.lobby.removed": [
    "Removed the lobby place. Lobbies wait in the generated camp.",
    "Место лобби убрано. Игроки будут ждать в лагере.",
  ],
  "editor.lobby.inside": [
    "The lobby place cannot be inside the bounds of %1.",
    "Место лобби не может быть в границах арены «%1».",
  ],

  "editor.bounds.none": ["Nothing is placed yet, in %1.", "Пока ничего не поставлено, измерение %1."],
  "editor.bounds.automatic": [
    "Bounds, automatic: %1 to %2 (%3), in %4.",
    "Границы (автоматические): от %1 до %2 (%3), измерение %4.",
  ],
  "editor.bounds.own": ["Bounds: %1 to %2 (%3), in %4.", "Границы: от %1 до %2 (%3), измерение %4."],
  "editor.bounds.unreadable": [
    '"%1" is not two corners. Give six whole numbers: x y z x y z.',
    "«%1» — это не два угла. Нужны шесть целых чисел: x y z x y z.",
  ],
  "editor.list.count": ["%1: %2", "%1: %2"],
  "editor.list.lacking": ["%1: %2 of %3 needed", "%1: %2, нужно %3"],
  "editor.list.optional": ["%1: %2 (optional)", "%1: %2 (по желанию)"],
  "editor.list.no-gate": ["Gate %1: needed", "Ворота %1: нужны"],
  "editor.capacity": [
    "Survivors that it takes: %1. For %2, add: %3.",
    "Вмещает выживших: %1. Чтобы стало %2, добавьте: %3.",
  ],
  "editor.capacity.full": [
    "Survivors that it takes: %1, the most there can be.",
    "Вмещает выживших: %1, больше не бывает.",
  ],

  "editor.check.begun": ["Checking %1...", "Проверка арены «%1»..."],
  "editor.check.running": ["%1 is already being checked.", "Арена «%1» уже проверяется."],
  "editor.check.no-room": [
    "Running matches hold all the chunks that Fogbound may load. Check again when one ends.",
    "Все чанки, доступные Fogbound, заняты матчами. Повторите проверку, когда один из них закончится.",
  ],
  "editor.check.overtaken": [
    "%1 changed while it was being checked. Check it again.",
    "Арена «%1» изменилась во время проверки. Проверьте её ещё раз.",
  ],
  "editor.check.broke": [
    "%1 could not be checked: its blocks, in %2, could not be read. The content log has the cause.",
    "Не удалось проверить арену «%1»: не читаются её блоки в измерении %2. Причина записана в журнал контента.",
  ],
  "editor.check.passed": [
    "§a%1 passed its check.§r Survivors: up to %2.",
    "§aАрена «%1» прошла проверку.§r Выживших: до %2.",
  ],
  "editor.check.failed": [
    "§c%1 cannot be played.§r Faults: %2.",
    "§cНа арене «%1» играть нельзя.§r Ошибок: %2.",
  ],
  "editor.check.fault": ["§cFault:§r %1", "§cОшибка.§r %1"],
  "editor.check.warning": ["§eWarning:§r %1", "§eЗамечание.§r %1"],

  "editor.form.title": ["Arena editor", "Редактор арен"],
  "editor.form.intro": [
    "Turn something that you have built into an arena. Generated arenas need none of this.",
    "Превратите свою постройку в арену. Для случайных арен это не нужно.",
  ],
  "editor.form.new": ["New arena", "Новая арена"],
  "editor.form.name": ["Name (up to %1 characters)", "Название (до %1 символов)"],
  "editor.form.edit": ["Edit", "Править"],
  "editor.form.rename": ["Rename", "Переименовать"],
  "editor.form.delete": ["Delete", "Удалить"],
  "editor.form.delete.body": [
    "Delete %1? This cannot be undone. Its blocks stay as they are.",
    "Удалить арену «%1»? Отменить это нельзя. Её блоки останутся на месте.",
  ],
  "editor.form.back": ["Back", "Назад"],
  "editor.form.checklist": [
    "Pick an object, then break the block that it should stand on.",
    "Выберите объект и сломайте блок, на который его нужно поставить.",
  ],
  "editor.form.last-step": ["Last step: %1", "Последний шаг: %1"],
  "editor.form.undo": ["Undo the last step", "Отменить последний шаг"],
  "editor.form.remove": ["Remove an object", "Убрать объект"],
  "editor.form.remove.body": ["The nearest are first.", "Сначала идут ближайшие."],
  "editor.form.away": ["Distance: %1", "Расстояние: %1"],
  "editor.form.bounds": ["Bounds", "Границы"],
  "editor.form.bounds.automatic": [
    "Automatic: a margin around the objects",
    "Автоматически: с отступом от объектов",
  ],
  "editor.form.bounds.from": ["One corner (x y z)", "Один угол (x y z)"],
  "editor.form.bounds.to": ["The opposite corner (x y z)", "Противоположный угол (x y z)"],
  "editor.form.show": ["Show markers", "Показать метки"],
  "editor.form.hide": ["Hide markers", "Спрятать метки"],
  "editor.form.check": ["Check", "Проверить"],
  "editor.form.finish": ["Finish", "Закончить"],
  "editor.form.leave": ["Leave it as a draft", "Оставить черновиком"],
  "editor.form.gate.how": [
    "A gate is a door of blocks, which go when it opens.",
    "Ворота — это створка из блоков, которые исчезают при открытии.",
  ],
  "editor.form.gate.marked": [
    "Marked: %1 to %2 (%3). The switch goes on the side where you stand.",
    "Отмечено: от %1 до %2 (%3). Рубильник встанет с той стороны, где стоите вы.",
  ],
  "editor.form.gate.make": ["Make gate %1", "Создать ворота %1"],
  "editor.form.gate.replace": ["Replace gate %1", "Заменить ворота %1"],
  "editor.form.gate.mark": ["Mark a door with the wand", "Отметить створку жезлом"],
  "editor.form.gate.switch": ["Move its switch", "Переставить рубильник"],
  "editor.form.gate.remove": ["Remove the gate", "Убрать ворота"],
  "editor.form.lobby.set": ["Set it by breaking a block", "Задать, сломав блок"],
  "editor.form.lobby.remove": ["Use the generated camp", "Вернуть лагерь"],
} as const satisfies Wordings;
