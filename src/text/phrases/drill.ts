import type { Wordings } from "../wording";

export const DRILL_PHRASES = {
  "part.gear": ["Gear", "Шестерня"],
  "part.bolt": ["Bolt", "Болт"],
  "part.nut": ["Nut", "Гайка"],
  "part.spring": ["Spring", "Пружина"],
  "part.piston": ["Piston", "Поршень"],
  "part.valve": ["Valve", "Вентиль"],
  "part.belt": ["Belt", "Ремень"],
  "part.fuse": ["Fuse", "Предохранитель"],
  "part.battery": ["Battery", "Батарея"],
  "part.wire": ["Wire", "Провод"],
  "part.bulb": ["Bulb", "Лампочка"],
  "part.wrench": ["Wrench", "Гаечный ключ"],
  "part.pipe": ["Pipe", "Труба"],
  "part.gauge": ["Gauge", "Манометр"],
  "part.fan": ["Fan", "Вентилятор"],
  "part.magnet": ["Magnet", "Магнит"],
} as const satisfies Wordings;
