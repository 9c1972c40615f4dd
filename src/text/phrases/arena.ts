import type { Wordings } from "../wording";

export const ARENA_PHRASES = {
  "arena.generator": ["Generator", "Генератор"],
  "arena.hook": ["Hook", "Крюк"],
  "arena.pallet": ["Pallet", "Поддон"],
  "arena.chest": ["Chest", "Сундук"],
  "arena.window": ["Window", "Окно"],
  "arena.hatch": ["Hatch", "Люк"],
  "arena.survivor-spawn": ["Survivor spawn", "Старт выжившего"],
  "arena.killer-spawn": ["Killer spawn", "Старт убийцы"],
  "arena.generator.many": ["Generators", "Генераторы"],
  "arena.hook.many": ["Hooks", "Крюки"],
  "arena.pallet.many": ["Pallets", "Поддоны"],
  "arena.chest.many": ["Chests", "Сундуки"],
  "arena.window.many": ["Windows", "Окна"],
  "arena.hatch.many": ["Hatches", "Люки"],
  "arena.survivor-spawn.many": ["Survivor spawns", "Старты выживших"],
  "arena.killer-spawn.many": ["Killer spawns", "Старты убийцы"],
  "arena.gate": ["Gate %1", "Ворота %1"],
  "arena.switch": ["Switch of gate %1", "Рубильник ворот %1"],
  "arena.lobby": ["Lobby place", "Место лобби"],
  "arena.at": ["%1 at %2", "%1 (%2)"],

  "arena.name-taken": ["There is already an arena called %1.", "Арена «%1» уже есть."],
  "arena.limit.arenas": [
    "A world holds at most %1 arenas. Delete one first.",
    "В мире может быть не больше %1 арен. Сначала удалите одну.",
  ],
  "arena.limit.pieces": [
    "%1: an arena holds at most %2. Remove one first.",
    "%1: на арене их может быть не больше %2. Сначала уберите лишнее.",
  ],
  "arena.limit.door": [
    "A gate of %1 is too large: it may have at most %2 blocks.",
    "Ворота %1 слишком велики: в них может быть не больше %2 блоков.",
  ],
  "arena.limit.door-low": [
    "A gate must be at least %1 blocks high. Mark one bottom corner and the opposite top corner.",
    "Ворота должны быть не ниже %1 блоков. Отметьте нижний угол и противоположный верхний.",
  ],
  "arena.limit.bounds": [
    "The arena's bounds would be %1. The limit is %2 (x, y, z).",
    "Границы арены стали бы %1, а предел — %2 (x, y, z).",
  ],
  "arena.limit.heights": [
    "The bounds must lie between heights %1 and %2 in this dimension.",
    "В этом измерении границы должны лежать между высотами %1 и %2.",
  ],
  "arena.taken": ["That block is taken: %1.", "Этот блок занят: %1."],
  "arena.in-door": ["%1 would be in the door of gate %2.", "%1: это место попадает в проём ворот %2."],
  "arena.doors-overlap": [
    "The two gates would share the block at %1.",
    "Ворота A и B пересеклись бы в блоке %1.",
  ],
  "arena.outside": [
    "%1 would be outside the arena's bounds. Widen them, or make them automatic.",
    "%1: это место за границами арены. Расширьте их или включите автоматические.",
  ],

  "arena.fault.too-few": [
    "%1: too few. There are %2, and a match needs at least %3.",
    "%1: слишком мало. Есть %2, а для матча нужно хотя бы %3.",
  ],
  "arena.fault.no-gate": ["Gate %1 is missing.", "Нет ворот %1."],
  "arena.fault.overlap": [
    "The bounds overlap those of %1, from %2 to %3.",
    "Границы пересекаются с ареной «%1»: от %2 до %3.",
  ],
  "arena.fault.lobby-inside": [
    "The lobby place, at %1, is inside the bounds.",
    "Место лобби (%1) находится внутри границ.",
  ],
  "arena.fault.in-wall": [
    "%1 is in a wall: it needs two free blocks above its floor.",
    "%1: в стене. Над полом нужны два свободных блока.",
  ],
  "arena.fault.over-drop": ["%1 is over a drop: it has no floor.", "%1: над пустотой, внизу нет пола."],
  "arena.fault.hazard": [
    "%1 is in water, lava, fire or another hazard.",
    "%1: в воде, лаве, огне или другом опасном месте.",
  ],
  "arena.fault.bad-floor": [
    "%1 is on a fence, a wall or the like, which is no floor.",
    "%1: на заборе, ограде или похожем блоке, а нужен пол.",
  ],
  "arena.fault.no-landing": [
    "%1 cannot be vaulted: there is nowhere to stand at %2.",
    "%1: не перелезть, в точке %2 негде встать.",
  ],
  "arena.fault.door-data": [
    "%1 cannot open: the block at %2 holds items or text, which could not be put back.",
    "%1: не откроются. Блок %2 хранит вещи или текст, и его не удалось бы вернуть.",
  ],
  "arena.fault.no-door": [
    "%1 has no door: fill it with blocks, which go when it opens.",
    "%1: проём пуст. Заложите его блоками: они исчезнут при открытии.",
  ],
  "arena.fault.no-threshold": [
    "%1 cannot be walked into: no floor meets the bottom of its door.",
    "%1: не войти, к низу проёма не подходит пол.",
  ],
  "arena.fault.too-much-floor": [
    "There is too much floor between %1 and %2: a scan reads at most %3 blocks. Narrow the bounds.",
    "Между %1 и %2 слишком много пола: при осмотре читается не больше %3 блоков. Сузьте границы.",
  ],

  "arena.warning.no-way-there": ["%1: bots cannot get there.", "%1: ботам туда не добраться."],
  "arena.warning.no-way-back": [
    "%1: bots can get there, but not back.",
    "%1: боты доберутся туда, но не вернутся.",
  ],
  "arena.warning.shut-in": [
    "%1: bots cannot get from there to the rest of the arena.",
    "%1: ботам не выйти оттуда к остальной арене.",
  ],
  "arena.warning.no-gap": [
    "%1 can be walked around: it belongs in a gap one block wide.",
    "%1: можно обойти. Нужен проход шириной в один блок.",
  ],
  "arena.warning.close-start": [
    "%1 is within %2 blocks of every survivor spawn.",
    "%1: все старты выживших ближе %2 блоков.",
  ],
  "arena.warning.no-hatch": [
    "There is no hatch for the last survivor.",
    "Нет люка для последнего выжившего.",
  ],
} as const satisfies Wordings;
