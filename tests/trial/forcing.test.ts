import { expect, it } from "vitest";
import { refusalToForce } from "../../src/trial/forcing";
import { SURVIVOR_STATES } from "../../src/trial/state";
import { become } from "../../src/trial/transitions";
import { checkInvariants } from "./invariants";
import { Match, spot, type Options } from "./yard";

const PAIRS = SURVIVOR_STATES.flatMap((from) => SURVIVOR_STATES.map((to) => [from, to] as const));

it.each(PAIRS)("from %s to %s", (from, to) => {
  const m = new Match();
  m.crouchAt(m.ann, m.generator);
  m.until(() => m.ann.check);
  m.force(m.ann, from);
  expect(m.ann.state).toBe(from);
  const out = from === "DEAD" || from === "ESCAPED";
  expect(refusalToForce(m.trial, m.ann, to)).toBe(out ? "out" : undefined);
  m.force(m.ann, to);
  checkInvariants(m.trial);
  m.run(5);
  checkInvariants(m.trial);
  expect(m.ann.state).toBe(out ? from : to);
  expect(m.ann.hookCount).toBe(from === "HOOKED" || m.ann.state === "HOOKED" ? 1 : 0);
});

it("hangs on the nearest free hook", () => {
  const m = new Match();
  for (const survivor of [m.ann, m.bob]) {
    m.put(survivor, m.trial.hooks[3]);
    m.force(survivor, "HOOKED");
  }
  expect(m.trial.hooks.map(({ occupant }) => occupant)).toEqual([undefined, undefined, m.bob, m.ann]);
});

it.each<[string, "CARRIED" | "HOOKED", Options]>([
  ["shoulderTaken", "CARRIED", {}],
  ["noFreeHook", "HOOKED", { layout: { hooks: [spot(0, -10)] } }],
  ["noKiller", "CARRIED", { race: true }],
  ["noKiller", "HOOKED", { race: true }],
])("refuses with %s to make someone %s, and changes nothing", (refusal, to, options) => {
  const m = new Match(options);
  m.force(m.bob, to);
  expect(refusalToForce(m.trial, m.ann, to)).toBe(refusal);
  expect(m.tick({ kind: "forceState", actor: m.ann, state: to })).toEqual([]);
});

it.each([
  ["HEALTHY", 0, 0, "HEALTHY"],
  ["HEALTHY", 2, 2, "HEALTHY"],
  ["HEALTHY", 3, 3, "HEALTHY"],
  ["HOOKED", 0, 1, "HOOKED"],
  ["HOOKED", 2, 2, "HOOKED"],
  ["HOOKED", 3, 3, "DEAD"],
  ["DEAD", 2, 0, "DEAD"],
  ["HEALTHY", 4, 0, "HEALTHY"],
  ["HEALTHY", -1, 0, "HEALTHY"],
  ["HOOKED", 1.5, 1, "HOOKED"],
  ["HOOKED", NaN, 1, "HOOKED"],
] as const)("someone %s, given a hook count of %d, has %i and is %s", (from, hookCount, count, state) => {
  const m = new Match();
  m.force(m.ann, from);
  m.tick({ kind: "forceHookCount", actor: m.ann, hookCount });
  expect([m.ann.hookCount, m.ann.state]).toEqual([count, state]);
});

it("allows no change of state outside the table", () => {
  const m = new Match();
  expect(() => become(m.trial, m.ann, "HOOKED")).toThrow("cannot go from HEALTHY to HOOKED");
});
