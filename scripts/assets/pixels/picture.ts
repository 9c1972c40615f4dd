/** Red, green, blue and alpha, each from 0 to 255. */
export type Colour = readonly [number, number, number, number];

export const CLEAR: Colour = [0, 0, 0, 0];

export function rgb(hex: number, alpha = 255): Colour {
  return [hex >> 16, (hex >> 8) & 255, hex & 255, alpha];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const part = (index: 0 | 1 | 2 | 3): number => from[index] + (to[index] - from[index]) * share;
  return [part(0), part(1), part(2), part(3)];
}

/** Lighter above 1 and darker below. Light leans warm and shade cool, as a pixel artist would pick them. */
export function shade([red, green, blue, alpha]: Colour, light: number): Colour {
  const warmth = (light - 1) * 14;
  return [red * light + warmth, green * light, blue * light - warmth, alpha];
}

/** A fixed number from 0 up to 1 for each list of whole numbers. */
export function speckle(...place: number[]): number {
  let bits = 0x2545f491;
  for (const part of place) {
    bits = Math.imul(bits ^ (part + 0x9e37), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    bits ^= bits >>> 13;
  }
  return (bits >>> 0) / 2 ** 32;
}

export class Picture {
  readonly data: Uint8ClampedArray;

  constructor(
    readonly width: number,
    readonly height: number,
    paint?: (x: number, y: number) => Colour,
  ) {
    this.data = new Uint8ClampedArray(width * height * 4);
    if (!paint) return;
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.set(x, y, paint(x, y));
  }

  /** Clear outside the picture. */
  get(x: number, y: number): Colour {
    if (!this.holds(x, y)) return CLEAR;
    const at = (y * this.width + x) * 4;
    const { data } = this;
    return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0, data[at + 3] ?? 0];
  }

  set(x: number, y: number, colour: Colour): void {
    if (this.holds(x, y)) this.data.set(colour, (y * this.width + x) * 4);
  }

  /** Lays another picture over this one, each of its pixels `zoom` wide. */
  stamp(other: Picture, left: number, top: number, zoom = 1): void {
    for (let y = 0; y < other.height * zoom; y++) {
      for (let x = 0; x < other.width * zoom; x++) {
        const over = other.get(Math.floor(x / zoom), Math.floor(y / zoom));
        const under = this.get(left + x, top + y);
        const blend = under[3] === 0 ? over : mix(under, [over[0], over[1], over[2], 255], over[3] / 255);
        this.set(left + x, top + y, blend);
      }
    }
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}
