import fc from "fast-check";
import { expect, test } from "vitest";
import { english } from "../../src/text/english";
import { quoted, refusalOfName } from "../../src/text/names";
import { nearestWord } from "../../src/text/nearest-word";
import { plain, say } from "../../src/text/text";

const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom("§", "%", "\n", "\r", "\u2028", "👻"),
    fc.string({ unit: "binary", maxLength: 1 }),
  ),
  maxLength: 60,
});

test("nothing typed can restyle, fill or break a line, or be quoted back at length", () => {
  fc.assert(
    fc.property(anyText, (typed) => {
      expect(plain(typed) + quoted(typed)).not.toMatch(/[§%\n\r\u2028]|\p{Cs}/u);
      expect([...quoted(typed)].length).toBeLessThanOrEqual(27);
    }),
    { seed: 1 },
  );
});

test("a name has 24 characters at most, and an emoji is one", () => {
  expect(refusalOfName("👻".repeat(24))).toBeUndefined();
  expect(refusalOfName("a".repeat(25))).toEqual(say("name.too-long", 24));
  expect(refusalOfName("")).toEqual(say("name.empty"));
  expect(refusalOfName("half \ud83d")).toEqual(say("name.formatting"));
});

test("the near match is a slip or a beginning of a known word, in any case", () => {
  const near = (typed: string) => nearestWord(typed, ["join", "settings", "start", "stats"]);
  expect(["JION", "sett", "strat", "banana", "x".repeat(10_000)].map(near)).toEqual([
    "join",
    "settings",
    "start",
    undefined,
    undefined,
  ]);
});

test("the console's English has no styles, and an argument is never read as a placeholder", () => {
  expect(english(say("doctor.fail", "%2", "$&"))).toBe("FAIL %2: $&");
});
