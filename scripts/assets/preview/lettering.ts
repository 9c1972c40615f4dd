import { CLEAR, type Colour, Picture } from "../pixels/picture";

/** Three pixels by five. Each digit is a row, read as three bits. */
// prettier-ignore
const GLYPHS: Readonly<Partial<Record<string, string>>> = {
  a: "25755", b: "65656", c: "34443", d: "65556", e: "74647", f: "74644", g: "34553", h: "55755", i: "72227",
  j: "11152", k: "55655", l: "44447", m: "57755", n: "65555", o: "25552", p: "65644", q: "25573", r: "65655",
  s: "34216", t: "72222", u: "55557", v: "55552", w: "55775", x: "55255", y: "55222", z: "71247",
  1: "26227", 2: "61247", 3: "61216", 4: "55711", 5: "74616", 6: "34757", 7: "71222", 8: "75757",
  ",": "00024", ":": "02020",
};

export function lettering(text: string, ink: Colour): Picture {
  return new Picture(text.length * 4 - 1, 5, (x, y) => {
    const row = Number(GLYPHS[text.charAt(x >> 2)]?.[y] ?? 0);
    return row & (4 >> (x % 4)) ? ink : CLEAR;
  });
}
