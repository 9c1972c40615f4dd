import { mix, Picture, rgb, speckle } from "../pixels/picture";
import { icon } from "../pixels/sprite";
import { ITEM_ART } from "./items";

const SIDE = 32;
const ZOOM = 8;
/** Each pine's trunk column and top row. */
const PINES = [
  [1, 9],
  [6, 16],
  [26, 15],
  [30, 7],
] as const;

/** The killer's mask before a red moon, over pines in fog. */
export function packIcon(): Picture {
  const scene = new Picture(SIDE, SIDE, (x, y) => {
    const fromMoon = (x - 15.5) * (x - 15.5) + (y - 13.5) * (y - 13.5);
    let colour = mix(rgb(0x10131f), rgb(0x34474a), y / SIDE);
    if (fromMoon < 160) colour = mix(colour, rgb(0x8f2129), 0.35);
    if (fromMoon < 125) colour = rgb(speckle(x >> 1, y >> 1) < 0.2 ? 0x8f2129 : 0xad2d2d);
    const inPine = PINES.some(
      ([trunk, top]) => Math.abs(x - trunk) <= (y - top) / 4 - ((y - top) % 3 === 0 ? 1 : 0),
    );
    if (inPine) colour = rgb(0x0c1216);
    const depth = Math.floor((y - 22 + 1.5 * Math.sin(x / 3)) / 2.5);
    return mix(colour, rgb(0x9fb4b8), Math.max(0, depth) * 0.2);
  });
  scene.stamp(icon(ITEM_ART.mask), 8, 6);
  const large = new Picture(SIDE * ZOOM, SIDE * ZOOM);
  large.stamp(scene, 0, 0, ZOOM);
  return large;
}
