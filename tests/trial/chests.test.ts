import { expect, it } from "vitest";
import { crouch, Match, use } from "./yard";

it("rolls the loot, a medkit or a flashlight, when the match starts", () => {
  const rolled = new Set();
  for (let seed = 0; seed < 10; seed++) {
    const m = new Match({ seed, atStart: true });
    const { loot } = m.trial.chests[0];
    m.loot(m.ann);
    expect(m.ann.loot).toBe(loot);
    rolled.add(loot);
  }
  expect(rolled).toEqual(new Set(["medkit", "flashlight"]));
});

it.each([1, 2])("takes %i searching 8 s, and gives once", (count) => {
  const m = new Match({ rules: { "item.chest": 8 } });
  const [chest] = m.trial.chests;
  const searchers = m.trial.survivors.slice(0, count);
  for (const survivor of searchers) m.put(survivor, chest);
  expect(m.timed(searchers.map(crouch), () => !chest.loot)).toBe(160);
  m.crouchAt(m.cat, chest);
  m.run(200);
  expect(m.events("looted").map(({ survivor }) => survivor)).toEqual([m.ann]);
  expect(m.cat.work).toBeUndefined();
});

it("gives the killer nothing", () => {
  const m = new Match();
  const [chest] = m.trial.chests;
  const { loot } = chest;
  m.put(m.killer, chest);
  m.tick(crouch(m.killer), use(m.killer));
  m.run(400);
  expect([chest.loot, chest.progress]).toEqual([loot, 0]);
});
