import { expect, it } from "vitest";
import { actionFor } from "../../src/trial/controls";
import { paceOf } from "../../src/trial/pace";
import { hit, Match, swing, use } from "./yard";

const rules = { "obstacle.pallet-stun": 2, "obstacle.pallet-break": 2.3, "obstacle.survivor-vault": 0.5 };

function dropped() {
  const m = new Match({ rules });
  const [pallet] = m.trial.pallets;
  m.put(m.ann, pallet);
  m.tick(use(m.ann));
  return { m, pallet };
}

it("is dropped by a survivor's use, and stuns no killer who is clear of it", () => {
  const m = new Match({ rules });
  const [pallet] = m.trial.pallets;
  m.put(m.killer, pallet, 0, -2);
  m.tick(use(m.killer));
  expect(pallet.state).toBe("up");
  m.put(m.ann, pallet);
  m.tick(use(m.ann));
  expect([pallet.state, m.events("stunned")]).toEqual(["dropped", []]);
});

it("stuns a killer under it for 2 s, who drops whoever is carried", () => {
  const m = new Match({ rules });
  const [pallet] = m.trial.pallets;
  m.shoulder(m.bob);
  m.put(m.ann, pallet);
  m.put(m.killer, pallet, 0, -0.5);
  m.tick(use(m.ann));
  expect([m.bob.state, m.bob.at]).toEqual(["INJURED", m.killer.at]);
  expect(m.tick(hit(m.killer, m.bob), use(m.killer))).toEqual([]);
  expect(1 + m.until(() => paceOf(m.trial, m.killer) > 0)).toBe(40);
});

it.each([0, 1])("leaves nobody inside it, and the killer on the far side (pallet %i)", (index) => {
  const m = new Match({ rules });
  const pallet = m.trial.pallets[index];
  const [x, z] = index === 0 ? [0, 1] : [1, 0];
  m.put(m.ann, pallet, x * 0.2, z * 0.2);
  m.put(m.killer, pallet, x * 0.6, z * 0.6);
  m.tick(use(m.ann));
  const offsets = [m.ann, m.killer].map(({ at }) => at.x - pallet.at.x + at.z - pallet.at.z);
  expect(offsets).toEqual([-1, 1]);
});

it.each([1, 2])("stops a swing from %i blocks behind it that has not landed", (blocks) => {
  const m = new Match({ rules });
  m.put(m.ann, m.trial.pallets[0]);
  m.put(m.killer, m.trial.pallets[0], 0, -blocks);
  m.face(m.killer, m.ann);
  m.tick(swing(m.killer));
  expect(m.killer.swing?.aimedAt).toBe(m.ann);
  m.tick(use(m.ann));
  m.run(10);
  expect(m.ann.state).toBe("HEALTHY");
});

it("once dropped, is vaulted by survivors", () => {
  const { m, pallet } = dropped();
  m.tick(use(m.ann));
  expect(m.until(() => !m.ann.vault)).toBe(10);
  expect(m.ann.at.z).toBe(pallet.at.z - 1);
});

it("once dropped, is broken by the killer's use, in 2.3 s of standing still", () => {
  const { m, pallet } = dropped();
  m.put(m.killer, pallet, 0, -1);
  m.tick(use(m.killer));
  expect(paceOf(m.trial, m.killer)).toBe(0);
  expect(m.until(() => pallet.state === "broken")).toBe(46);
  expect([m.ann, m.killer].map((actor) => actionFor(m.trial, actor, "use"))).toEqual([undefined, undefined]);
});
