import { CLEAR, type Colour, Picture, rgb, shade } from "./picture";

/** One palette for every icon. A capital is the darker tone; a dot is clear. */
const PALETTE: Readonly<Partial<Record<string, Colour>>> = {
  k: rgb(0x1b1a24),
  w: rgb(0xf2eee2),
  W: rgb(0xc9bfa6),
  s: rgb(0xb0bac4),
  S: rgb(0x6f7b8a),
  D: rgb(0x434b59),
  r: rgb(0xdc3f38),
  R: rgb(0x8f2129),
  o: rgb(0xf08a2c),
  O: rgb(0xb35f2a),
  y: rgb(0xfbd650),
  Y: rgb(0xcb9a2b),
  g: rgb(0x62cc5a),
  G: rgb(0x2f8444),
  b: rgb(0x5cb4ea),
  B: rgb(0x3165ad),
  n: rgb(0xb98550),
  N: rgb(0x74492c),
  f: rgb(0xe9b68e),
  F: rgb(0xbb8263),
  p: rgb(0xa678dc),
};
const OUTLINE = rgb(0x14121b);
const ICON_SIDE = 16;

/** Reads rows of palette letters, set apart by white space. */
export function drawing(art: string): Picture {
  const rows = art.trim().split(/\s+/);
  return new Picture(Math.max(...rows.map((row) => row.length)), rows.length, (x, y) => {
    const letter = rows[y]?.[x] ?? ".";
    const colour = letter === "." ? CLEAR : PALETTE[letter];
    if (!colour) throw new Error(`The palette has no "${letter}":\n${art}`);
    return colour;
  });
}

/** A drawing, centred on a square. */
export function sprite(art: string, side: number): Picture {
  const drawn = drawing(art);
  if (drawn.width > side || drawn.height > side)
    throw new Error(`This sprite is over ${side} pixels:\n${art}`);
  const square = new Picture(side, side);
  square.stamp(drawn, (side - drawn.width) >> 1, (side - drawn.height) >> 1);
  return square;
}

/** A sprite of at most 14 by 14 in the house style: lit from the top left, with a dark outline. */
export function icon(art: string): Picture {
  const flat = sprite(art, ICON_SIDE - 2);
  return new Picture(ICON_SIDE, ICON_SIDE, (x, y) => {
    const solid = (right: number, down: number): boolean => flat.get(x - 1 + right, y - 1 + down)[3] > 0;
    if (!solid(0, 0)) return solid(1, 0) || solid(-1, 0) || solid(0, 1) || solid(0, -1) ? OUTLINE : CLEAR;
    const lit = solid(0, -1) && solid(-1, 0) ? 0 : 0.14;
    const shaded = solid(0, 1) && solid(1, 0) ? 0 : 0.2;
    return shade(flat.get(x - 1, y - 1), 1 + lit - shaded);
  });
}
