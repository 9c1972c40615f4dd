import { describe, expect, it } from "vitest";
import { heartbeatOf } from "../../src/trial/chase";
import { GAIT, paceOf } from "../../src/trial/pace";
import { Match } from "./yard";

const rules = {
  "killer.speed": 115,
  "killer.carry-speed": 92,
  "killer.post-hit-speed": 40,
  "killer.chase-bonus": 4,
  "survivor.crawl-speed": 15,
  "survivor.burst": 1.8,
  "survivor.burst-speed": 150,
  "survivor.scratch-marks": 7,
  "survivor.heartbeat": 32,
};

function chasing() {
  const m = new Match({ rules });
  m.ann.sprinting = true;
  m.put(m.killer, m.ann, 0, 6);
  m.until(() => m.ann.chase);
  return m;
}

describe("speed", () => {
  it("is a share of the gait, sprinting or not", () => {
    const m = new Match({ rules });
    expect(GAIT).toMatchObject({ walk: 4.3, sprint: 5.6 });
    for (const sprinting of [false, true]) {
      m.ann.sprinting = m.killer.sprinting = sprinting;
      expect([paceOf(m.trial, m.ann), paceOf(m.trial, m.killer)]).toEqual([1, 1.15]);
    }
  });

  it("is 15% when downed, nothing when carried or hooked, and 92% for a carrying killer", () => {
    const m = new Match({ rules });
    m.force(m.ann, "DOWNED");
    m.force(m.bob, "HOOKED");
    m.shoulder(m.cat);
    expect([m.ann, m.bob, m.cat, m.killer].map((actor) => paceOf(m.trial, actor))).toEqual([
      0.15, 0, 0, 0.92,
    ]);
  });

  it("after a hit, bursts for 1.8 s and slows the killer for the 4 s of its cooldown", () => {
    const m = new Match({ rules });
    m.strike(m.ann);
    expect([paceOf(m.trial, m.ann), paceOf(m.trial, m.killer)]).toEqual([1.5, 0.4]);
    expect(m.until(() => paceOf(m.trial, m.ann) === 1)).toBe(36);
    expect(m.until(() => paceOf(m.trial, m.killer) === 1.15)).toBe(80 - 36);
  });

  it("grows a little in a long chase, up to a limit, until a hit", () => {
    const m = chasing();
    const paces = [299, 1, 200, 200, 1000].map((ticks) => (m.run(ticks), paceOf(m.trial, m.killer)));
    expect(paces).toEqual([1.15, 1.19, 1.23, 1.27, 1.27]);
    m.strike(m.ann);
    m.run(80);
    expect(paceOf(m.trial, m.killer)).toBe(1.15);
  });
});

it("ends a chase 8 s after the killer loses sight", () => {
  const m = chasing();
  m.walled = true;
  expect(m.until(() => !m.ann.chase)).toBe(160);
  expect([m.events("chaseBegan").length, m.events("chaseEnded").length]).toEqual([1, 1]);
});

it("leaves scratch marks for 7 s, only where someone sprints", () => {
  const m = new Match({ rules });
  m.ann.sprinting = true;
  m.until(() => m.trial.scratches.length);
  m.ann.sprinting = false;
  expect(m.trial.scratches.map(({ at }) => at)).toEqual([m.ann.at]);
  expect(m.until(() => m.trial.scratches.length === 0)).toBe(140);
});

it("quickens the heartbeat within 32, 16 and 8 blocks", () => {
  const m = new Match({ rules });
  const beats = [32.1, 32, 16.1, 16, 8.1, 8].map((blocks) => {
    m.put(m.killer, m.ann, 0, blocks);
    return heartbeatOf(m.trial, m.ann);
  });
  expect(beats).toEqual([0, 1, 1, 2, 2, 3]);
});
