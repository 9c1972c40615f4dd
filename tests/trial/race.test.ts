import { expect, it } from "vitest";
import { answer, crouch, leave, Match } from "./yard";

it("gives each racer one generator, within reach of their start, and nothing else to do", () => {
  const m = new Match({ race: true, survivors: 3 });
  const { generators, survivors, hooks, chests, pallets, gates } = m.trial;
  m.tick(...survivors.map(crouch));
  expect(survivors.map(({ work }) => work)).toEqual(generators.map((target) => ({ kind: "repair", target })));
  expect([generators.length, m.trial.killer, m.trial.hatch]).toEqual([3, undefined, undefined]);
  expect([...hooks, ...chests, ...pallets, ...gates]).toEqual([]);
});

it("keeps a racer off another's generator", () => {
  const m = new Match({ race: true });
  m.crouchAt(m.bob, m.generator);
  expect(m.bob.work).toBeUndefined();
});

it.each(["form", "hotbar"] as const)(
  "deals everyone the same %s checks, however late they start and answer",
  (presenter) => {
    const m = new Match({ race: true, survivors: 2, presenter, rules: { "generator.repair": 90 } });
    const seen: unknown[][] = [[], []];
    m.until(
      () => m.trial.outcome,
      (tick) =>
        m.trial.survivors.flatMap((racer, i) => {
          const { check } = racer;
          if (!check) return tick === i * 37 ? [crouch(racer)] : [];
          const age = m.trial.tick - check.dealtAt;
          if (age <= 20) seen[i].push([check.generator.progress, check.green]);
          return age === 20 + i * 9 ? [answer(racer, check.green)] : [];
        }),
    );
    expect(seen[0].length).toBeGreaterThan(3 * 21);
    expect(seen[1]).toEqual(seen[0]);
    expect(m.events("escaped").map(({ survivor, through }) => [survivor, through])).toEqual([
      [m.ann, "finish"],
      [m.bob, "finish"],
    ]);
  },
);

it("goes on when a racer leaves, and closes with no winning side", () => {
  const m = new Match({ race: true, survivors: 2 });
  m.tick(leave(m.bob));
  expect(m.trial.outcome).toBeUndefined();
  m.finish(m.ann);
  expect(m.trial.outcome).toEqual({ winner: undefined, reason: "decided" });
});

it("is ended by the clock if nobody finishes", () => {
  const m = new Match({ race: true, rules: { "match.clock": 1 } });
  expect(m.until(() => m.trial.outcome)).toBe(1200);
  expect(m.trial.outcome).toEqual({ winner: undefined, reason: "clock" });
});

it("refuses more racers than generators", () => {
  expect(() => new Match({ race: true, survivors: 8 })).toThrow("too few generators");
});
