import { CLEAR, type Colour, Picture } from "../pixels/picture";

/** Five rows each. A row is one digit in base 32, whose bits are its pixels. */
// prettier-ignore
const GLYPHS: Readonly<Partial<Record<string, string>>> = {
  a: "25755", b: "65656", c: "34443", d: "65556", e: "74647", f: "74644", g: "78b97", h: "55755", i: "72227",
  j: "11152", k: "55655", l: "44447", m: "hrlhh", n: "9db99", o: "69996", p: "65644", q: "699a5", r: "65655",
  s: "34216", t: "72222", u: "99996", v: "55552", w: "hhlla", x: "55255", y: "55222", z: "71247",
  1: "26227", 2: "61247", 3: "61216", 4: "55711", 5: "74616", 6: "34757", 7: "71222", 8: "75757",
  ",": "00012", ":": "01010",
};

export function lettering(text: string, ink: Colour): Picture {
  const columns = text.split("").flatMap((letter) => {
    const rows = (GLYPHS[letter] ?? "").split("").map((digit) => parseInt(digit, 32));
    const width = Math.max(0, ...rows).toString(2).length;
    // The last column is the gap before the next letter.
    return Array.from({ length: width + 1 }, (_, x) => rows.map((row) => ((row << 1) >> (width - x)) & 1));
  });
  return new Picture(columns.length, 5, (x, y) => (columns[x]?.[y] ? ink : CLEAR));
}
