import { CLEAR, mix, rgb, shade, speckle } from "../pixels/picture";
import { drawing } from "../pixels/sprite";
import type { Face, Paint, Texel } from "./model";

export function isSide({ face }: Texel): boolean {
  return face !== "top" && face !== "bottom";
}

/** A few even steps around 1, as in a hand-picked ramp. */
function tone(chance: number, spread: number): number {
  return 1 + (Math.floor(chance * 4) / 1.5 - 1) * spread;
}

/** Catches light on a face's upper edge and loses it on the lower. */
function bevel(texel: Texel): number {
  const { x, y, width, height } = texel;
  if (width < 3 || height < 3) return 1;
  if (!isSide(texel)) return x === 0 || y === 0 || x === width - 1 || y === height - 1 ? 1.12 : 1;
  if (y === 0) return 1.18;
  return y === height - 1 ? 0.76 : 1;
}

export const NOTHING: Paint = () => CLEAR;

export function flat(hex: number): Paint {
  return () => rgb(hex);
}

export function cloth(hex: number, spread = 0.05): Paint {
  return ({ x, y, seed }) => shade(rgb(hex), tone(speckle(x, y >> 1, seed), spread));
}

export function metal(hex: number): Paint {
  return (texel) => shade(rgb(hex), bevel(texel) * tone(speckle(texel.x >> 1, texel.y, texel.seed), 0.05));
}

/** Its grain runs along the face's longer side. */
export function timber(hex: number): Paint {
  return (texel) => {
    const [along, across] = texel.width >= texel.height ? [texel.x, texel.y] : [texel.y, texel.x];
    const streak = Math.floor((along + speckle(across, texel.seed) * 5) / 5);
    return shade(rgb(hex), tone(speckle(streak, across, texel.seed), 0.11) * (0.5 + bevel(texel) / 2));
  };
}

/** Dark lines across a paint, every `gap` rows: the joints of planks, or cooling fins. */
export function ribbed(base: Paint, gap: number): Paint {
  return (texel) => shade(base(texel), texel.y % gap === gap - 1 ? 0.6 : 1);
}

/** Blotches of rust, moss or blood over about `share` of a paint. */
export function stained(base: Paint, hex: number, share: number): Paint {
  return (texel) => {
    const { x, y, seed } = texel;
    const under = base(texel);
    const blotch =
      speckle(Math.floor(x / 3), Math.floor(y / 3), seed, hex) * 0.65 + speckle(x, y, seed) * 0.35;
    if (under[3] === 0 || blotch > Math.sqrt(share * 0.455)) return under;
    return mix(under, rgb(hex), speckle(y, x, seed) < 0.5 ? 0.85 : 0.6);
  };
}

/** `over` where the test holds, `base` elsewhere. */
export function patched(base: Paint, over: Paint, where: (texel: Texel) => boolean): Paint {
  return (texel) => (where(texel) ? over : base)(texel);
}

/** A drawing in the icons' palette, centred on some faces. */
export function decal(base: Paint, faces: readonly Face[], art: string): Paint {
  const drawn = drawing(art);
  return (texel) => {
    if (!faces.includes(texel.face)) return base(texel);
    const { x, y, width, height } = texel;
    const colour = drawn.get(x - ((width - drawn.width) >> 1), y - ((height - drawn.height) >> 1));
    return colour[3] > 0 ? colour : base(texel);
  };
}

/** Lit glass: palest in the middle of each face. */
export function lamp(hex: number): Paint {
  return ({ x, y, width, height }) => {
    const inside = x > 0 && y > 0 && x < width - 1 && y < height - 1;
    return mix(rgb(hex), rgb(0xffffff), inside ? 0.7 : 0.12 * ((x + y) % 2));
  };
}

export const RUST = 0x8a4a26;
export const BLOOD = 0x7d1218;
export const IRON = stained(metal(0x4a505c), RUST, 0.08);
export const STEEL = metal(0xa3adb8);
export const BRASS = metal(0xc99a3c);
export const DEAD_GLASS = metal(0x4f5a5c);
export const HAZARD = stained(
  patched(metal(0x26242a), metal(0xe0b232), ({ x, y }) => (x + y) % 4 < 2),
  RUST,
  0.05,
);
export const RED_LIGHT = lamp(0xff3326);
export const AMBER_LIGHT = lamp(0xffa21f);
export const GREEN_LIGHT = lamp(0x3dea5c);
