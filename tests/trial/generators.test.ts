import { describe, expect, it } from "vitest";
import { DEFAULTS } from "../../src/settings/values";
import { actionFor } from "../../src/trial/controls";
import { generatorsNeeded } from "../../src/trial/create";
import { crouch, leave, Match, NO_CHECKS, stand, use } from "./yard";

const rules = {
  ...NO_CHECKS,
  "generator.beyond-survivors": 1,
  "generator.spare": 2,
  "generator.repair": 90,
  "generator.kick-cost": 5,
  "generator.regression": 25,
  "generator.kicks": 8,
};

it.each([
  [1, 2, 4],
  [4, 5, 7],
  [5, 6, 7],
  [8, 7, 7],
])("%i survivors need %i of %i, in an arena of seven", (survivors, needed, placed) => {
  const { trial } = new Match({ rules, survivors });
  expect([trial.generatorsLeft, trial.generators.length]).toEqual([needed, placed]);
});

it("always needs at least one", () => {
  expect(generatorsNeeded({ ...DEFAULTS, "generator.beyond-survivors": -7 }, 2)).toBe(1);
});

it.each([
  [1, 1],
  [2, 2 * 0.85],
  [3, 3 * 0.7],
  [4, 4 * 0.55],
  [5, 4 * 0.55],
])("%i at one generator repair %d times as fast as 90 s", (count, speed) => {
  const m = new Match({ rules, survivors: count });
  for (const survivor of m.trial.survivors) m.put(survivor, m.generator);
  expect(m.timed(m.trial.survivors.map(crouch), () => m.generator.done)).toBe(Math.ceil(1800 / speed));
  expect(m.events("generatorDone").map(({ by }) => by.length)).toEqual([Math.min(4, count)]);
  expect([...m.trial.repairSeconds.values()].reduce((a, b) => a + b)).toBeCloseTo(90, 0);
});

it("still names repair as the action of each of a full crew", () => {
  const m = new Match({ rules });
  for (const survivor of m.trial.survivors) m.crouchAt(survivor, m.generator);
  expect(actionFor(m.trial, m.dan, "hold")).toBe("repair");
});

it("keeps progress for the whole match, whoever made it", () => {
  const m = new Match({ rules });
  m.crouchAt(m.ann, m.generator);
  m.run(899);
  m.tick(stand(m.ann), leave(m.ann));
  m.run(10_000);
  expect(m.generator.progress).toBeCloseTo(0.5);
  m.put(m.bob, m.generator);
  expect(m.timed([crouch(m.bob)], () => m.generator.done)).toBe(900);
});

describe("a kick", () => {
  function kicked(progress: number) {
    const m = new Match({ rules });
    m.generator.progress = progress;
    m.put(m.killer, m.generator);
    m.tick(use(m.killer));
    return m;
  }

  it("costs 5%, then 0.25 s of repair per second until someone repairs", () => {
    const m = kicked(0.5);
    m.run(399);
    expect(m.generator.progress).toBeCloseTo(0.45 - (20 * 0.25) / 90, 6);
    m.crouchAt(m.ann, m.generator);
    m.tick(stand(m.ann));
    const { progress } = m.generator;
    m.run(100);
    expect(m.generator.progress).toBe(progress);
  });

  it("stops at nothing, and cannot be repeated while it lasts", () => {
    const m = kicked(0.06);
    m.until(
      () => !m.generator.regressing,
      () => [use(m.killer)],
    );
    m.tick(use(m.killer));
    expect([m.generator.progress, m.generator.kicks]).toEqual([0, 1]);
  });

  it("comes 8 times at most", () => {
    const m = kicked(0.9);
    for (let i = 0; i < 12; i++) {
      m.crouchAt(m.ann, m.generator);
      m.tick(stand(m.ann), use(m.killer));
    }
    expect(m.events("generatorKicked")).toHaveLength(8);
  });

  it("does nothing to a finished generator", () => {
    const m = new Match({ rules });
    m.finish(m.ann);
    m.put(m.killer, m.generator);
    m.tick(use(m.killer));
    expect([m.generator.progress, m.generator.kicks]).toEqual([1, 0]);
  });
});
