import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate, inWords } from "../../src/progress/challenges/expression";
import { MOST_CHARACTERS, MOST_LEVELS, parseCondition } from "../../src/progress/challenges/parse";
import { namesFor, VALUE_NAMES } from "../../src/progress/challenges/values";
import { english } from "../../src/text/english";

function holds(source: string, values: Record<string, number> = {}): boolean {
  const parsed = parseCondition(source, "survivor");
  if (!parsed.ok) throw new Error(`${source}: ${english(parsed.problem)}`);
  return evaluate(parsed.expression, (name) => values[name] ?? 0) === 1;
}

function refusal(source: string): string {
  const parsed = parseCondition(source, "survivor");
  return parsed.ok ? "accepted" : `${parsed.position}: ${english(parsed.problem)}`;
}

test("a condition reads match values", () => {
  const source = "escaped && misses == 0 && seconds < 420";
  expect(holds(source, { escaped: 1, seconds: 419 })).toBe(true);
  expect(holds(source, { escaped: 1, seconds: 420 })).toBe(false);
  expect(holds(source, { escaped: 1, misses: 1 })).toBe(false);
  expect(holds(source)).toBe(false);
});

test.each([
  "1 + 2 * 3 == 7",
  "(1 + 2) * 3 == 9",
  "10 - 3 - 2 == 5",
  "12 / 2 / 3 == 2",
  "7 % 4 == 3",
  "1 / 2 == 0.5",
  "5 / 0 == 0 && 5 % 0 == 0",
  "-2 * -2 == 4",
  "true || true && false",
  "!false && !(1 > 2)",
  "1 < 2 == 3 >= 3",
  "!ESCAPED",
  "\t1<=1&&1!=2 ",
])("%s is true", (source) => {
  expect(holds(source)).toBe(true);
  expect(holds(`!(${source})`)).toBe(false);
});

test.each([
  ["escaped && mises == 0", '12: "mises" is an unknown name. The nearest is "misses".'],
  ["sec < 5", '1: "sec" is an unknown name. The nearest is "seconds".'],
  ["kills > 1", `1: "kills" is for a killer's challenge`],
  ["misses = 0", '8: "=" is not an operator. Write "==".'],
  ["escaped and hatch", '9: "and" is not an operator. Write "&&".'],
  ["not dead", '1: "not" is not an operator. Write "!".'],
  ["heals => 1", '7: "=>" is not an operator. Write ">=".'],
  ["", "1: it ends where a name or a number must come."],
  ["heals >", "8: it ends where"],
  ["dead || (hatch", "9: this parenthesis is never closed."],
  ["dead)", '5: an operator such as && or >= must come here, not ")".'],
  ["dead.length", '5: an operator such as && or >= must come here, not ".".'],
  ["heals > §", '9: a name or a number must come here, not "$".'],
  ["heals", "1: this is a number, not a condition."],
  ["heals && dead", '7: "&&" works on true or false.'],
  ["1 < heals < 3", '11: "<" works on numbers'],
  ["escaped == 1", '9: "==" cannot compare a number with true or false.'],
  ["побег", '1: "побег" is an unknown name. The nearest is "'],
])("%j is refused with its position and cause", (source, message) => {
  expect(refusal(source)).toContain(message);
});

test.each(["constructor", "__proto__", "toString", "hasOwnProperty", "valueOf", "globalThis", "eval"])(
  "%s is an unknown name",
  (name) => {
    expect(refusal(`${name} > 0`)).toMatch(
      new RegExp(`^1: "${name}" is an unknown name. The nearest is "\\w+"`),
    );
  },
);

test("the limits are 100 characters and 16 levels", () => {
  expect([MOST_CHARACTERS, MOST_LEVELS]).toEqual([100, 16]);
  expect(refusal("dead".padEnd(100))).toBe("accepted");
  expect(refusal("dead".padEnd(101))).toBe("101: it has 101 characters, and the limit is 100.");
  expect(refusal("(".repeat(1_000_000))).toContain("the limit is 100");
  const nested = (levels: number) => `${"(".repeat(levels)}dead${")".repeat(levels)}`;
  expect(refusal(nested(16))).toBe("accepted");
  expect(refusal(nested(17))).toBe("17: it is nested more than 16 levels deep.");
  expect(refusal(`${"!".repeat(17)}dead`)).toContain("16 levels");
  expect(refusal(`${"-".repeat(17)}1 < 0`)).toContain("16 levels");
});

test("a condition is shown in words", () => {
  const parsed = parseCondition("!dead && (heals+rescues >= 2 || misses%2 == 0)", "survivor");
  expect(parsed.ok && english(inWords(parsed.expression))).toBe(
    "not you died and (teammates healed + rescues ≥ 2 or checks missed mod 2 = 0)",
  );
});

describe("fuzzing", () => {
  const pieces = [
    ..."()!-+*/%<>=&|.,'\"[]{}\\§\n ",
    "&&",
    "||",
    "==",
    "<=",
    "0",
    "1.5",
    "true",
    "__proto__",
    "😀",
  ];
  const soup = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...VALUE_NAMES, "and")), { maxLength: 30 })
    .map((parts) => parts.join(""));

  test("any text gives a condition that evaluates, or a refusal with a position inside it", () => {
    const anything = fc.oneof(soup, fc.string({ unit: "binary", maxLength: 110 }));
    fc.assert(
      fc.property(anything, fc.constantFrom("survivor", "killer"), (source, role) => {
        const parsed = parseCondition(source, role);
        if (parsed.ok) return [0, 1].includes(evaluate(parsed.expression, () => 1));
        const quoted = JSON.stringify(parsed.problem);
        return parsed.position >= 1 && parsed.position <= source.length + 1 && !/[§%]|\\n/.test(quoted);
      }),
      { seed: 6, numRuns: 10_000 },
    );
  });

  test("a well-formed condition means what it does in JavaScript, and one slip in it never throws", () => {
    const join = (left: fc.Arbitrary<string>, operators: string[], right = left) =>
      fc.tuple(left, fc.constantFrom(...operators), right).map((parts) => parts.join(" "));
    const { truth } = fc.letrec<{ number: string; truth: string }>((tie) => ({
      number: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom("0", "2", "7", "0.5", "heals", "misses", "-gates"),
        join(tie("number"), ["+", "-", "*"]),
        join(tie("number"), ["/", "%"], fc.constantFrom("2", "3")),
        tie("number").map((inner) => `(${inner})`),
      ),
      truth: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom("dead", "!hatch", "true"),
        join(tie("number"), ["<", "<=", ">", ">=", "==", "!="]),
        join(tie("truth"), ["&&", "||"]),
        tie("truth").map((inner) => `!(${inner})`),
      ),
    }));
    const values = fc.record({
      heals: fc.nat(5),
      misses: fc.nat(5),
      gates: fc.nat(2),
      dead: fc.nat(1),
      hatch: fc.nat(1),
    });
    const short = truth.filter(({ length }) => length <= MOST_CHARACTERS);
    fc.assert(
      fc.property(short, values, fc.nat(99), fc.constantFrom("", ...pieces), (source, given, at, slip) => {
        const reference = new Function(...Object.keys(given), `return Boolean(${source})`);
        parseCondition(source.slice(0, at) + slip + source.slice(at + 1), "survivor");
        return holds(source, given) === reference(...Object.values(given));
      }),
      { seed: 6, numRuns: 2000 },
    );
  });
});

test("each role has its own names, and both share the match's", () => {
  expect(namesFor("killer")).toEqual(expect.arrayContaining(["kills", "seconds"]));
  expect(namesFor("killer")).not.toContain("escaped");
});
