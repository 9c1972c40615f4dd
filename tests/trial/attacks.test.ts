import { expect, it } from "vitest";
import { paceOf } from "../../src/trial/pace";
import { hit, Match, swing, type Options } from "./yard";

function squaredUp(options: Options = {}) {
  const m = new Match(options);
  m.put(m.killer, m.ann, 0, 2);
  return m;
}

it("holds the killer, blind, for the head start", () => {
  const m = squaredUp({ rules: { "match.head-start": 5 }, atStart: true });
  expect([paceOf(m.trial, m.killer), m.killer.blindUntil]).toEqual([0, 100]);
  expect(
    m.until(
      () => m.ann.state === "INJURED",
      () => [hit(m.killer, m.ann)],
    ),
  ).toBe(100);
  expect(m.events("huntBegan")).toHaveLength(1);
});

it("begins the hunt at once where there is no head start", () => {
  expect(new Match({ rules: { "match.head-start": 0 } }).tick()).toEqual([{ kind: "huntBegan" }]);
});

it("takes HEALTHY to INJURED, and INJURED to DOWNED, and no further", () => {
  const m = new Match();
  const states = [1, 2, 3].map(() => (m.strike(m.ann), m.ann.state));
  expect(states).toEqual(["INJURED", "DOWNED", "DOWNED"]);
  expect(m.events("hit").map(({ result }) => result)).toEqual(["injured", "downed"]);
});

it("gives a swing a cooldown of 2.5 s", () => {
  const m = new Match();
  m.tick(swing(m.killer));
  expect(
    m.until(
      () => m.events("swung").length === 2,
      () => [swing(m.killer)],
    ),
  ).toBe(50);
});

it("gives a hit a cooldown of its own, 4 s", () => {
  const m = new Match();
  m.strike(m.ann);
  expect(
    m.until(
      () => m.ann.state === "DOWNED",
      () => [swing(m.killer), hit(m.killer, m.ann)],
    ),
  ).toBe(80);
});

it("takes that cooldown from killer.post-hit-cooldown", () => {
  const m = new Match({ rules: { "killer.post-hit-cooldown": 7 } });
  m.strike(m.ann);
  expect(
    m.until(
      () => m.ann.state === "DOWNED",
      () => [hit(m.killer, m.ann)],
    ),
  ).toBe(140);
});

it.each([
  [0, "INJURED"],
  [4, "INJURED"],
  [5, "HEALTHY"],
])("a hit reported %i ticks after a swing leaves %s", (late, state) => {
  const m = squaredUp();
  for (let tick = 0; tick < 10; tick++)
    m.tick(...(tick === 0 ? [swing(m.killer)] : []), ...(tick === late ? [hit(m.killer, m.ann)] : []));
  expect(m.ann.state).toBe(state);
});

it.each([
  [4, "INJURED"],
  [5, "HEALTHY"],
])("a hit reported %i ticks before a swing leaves %s", (early, state) => {
  const m = squaredUp();
  m.tick(swing(m.killer));
  m.run(49 - early);
  m.tick(hit(m.killer, m.ann));
  m.run(early - 1);
  m.tick(swing(m.killer));
  m.run(10);
  expect([m.events("swung").length, m.ann.state]).toEqual([2, state]);
});

it("lands once for a swing that is both aimed and reported", () => {
  const m = squaredUp();
  m.face(m.killer, m.ann);
  m.tick(hit(m.killer, m.ann), swing(m.killer));
  m.tick(hit(m.killer, m.ann));
  m.run(100);
  expect(m.events("hit")).toHaveLength(1);
});

it.each([
  [3, 1, "INJURED"],
  [3.1, 1, "HEALTHY"],
  [2, -1, "HEALTHY"],
])("an unreported swing from %d blocks, facing %i, leaves %s", (blocks, sign, state) => {
  const m = new Match();
  m.put(m.killer, m.ann, 0, blocks);
  m.face(m.killer, m.ann, sign);
  m.tick(swing(m.killer));
  m.run(4);
  expect(m.ann.state).toBe(state);
});

it.each(["wall", "pallet", "field"])("does not hit across a %s", (between) => {
  const m = new Match();
  const [pallet] = m.trial.pallets;
  m.put(m.ann, pallet, 0, 1);
  m.put(m.killer, pallet, 0, between === "field" ? -6 : -1);
  m.face(m.killer, m.ann);
  m.walled = between === "wall";
  if (between === "pallet") pallet.state = "dropped";
  m.tick(swing(m.killer), hit(m.killer, m.ann));
  m.run(10);
  expect([m.events("swung").length, m.ann.state]).toEqual([1, "HEALTHY"]);
});

it("lets no survivor hurt anyone", () => {
  const m = squaredUp();
  m.put(m.bob, m.ann);
  expect(m.tick(swing(m.bob), hit(m.bob, m.ann), hit(m.bob, m.killer))).toEqual([]);
});
