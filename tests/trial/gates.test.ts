import { describe, expect, it } from "vitest";
import { actionFor } from "../../src/trial/controls";
import { crouch, Match, NO_CHECKS, spot, stand } from "./yard";

const rules = { ...NO_CHECKS, "obstacle.gate": 20, "match.collapse": 120 };
const doorway = spot(-19, 59);

it("powers gates A and B with the last needed generator, and ends all repair", () => {
  const m = new Match({ rules });
  const atLevers = () =>
    m.trial.gates.map((gate) => (m.put(m.bob, gate), [gate.name, actionFor(m.trial, m.bob, "hold")]));
  while (m.trial.generatorsLeft > 1) m.finish(m.ann);
  expect(atLevers()).toEqual([
    ["A", undefined],
    ["B", undefined],
  ]);
  m.crouchAt(m.cat, m.trial.generators.at(-1)!);
  m.finish(m.ann);
  expect(atLevers()).toEqual([
    ["A", "openGate"],
    ["B", "openGate"],
  ]);
  expect([m.events("gatesPowered").length, m.cat.work]).toEqual([1, undefined]);
});

it("opens in a 20 s hold, with progress kept, and no faster for two", () => {
  const m = new Match({ rules });
  const [gate] = m.trial.gates;
  m.powerGates();
  m.crouchAt(m.ann, gate);
  m.run(99);
  m.tick(stand(m.ann));
  m.run(200);
  m.put(m.bob, gate);
  expect(m.timed([crouch(m.ann), crouch(m.bob)], () => gate.open)).toBe(300);
  expect(m.events("gateOpened")).toEqual([{ kind: "gateOpened", gate, by: [m.ann, m.bob] }]);
});

it("lets whoever walks or crawls into an open gate escape, and nobody else", () => {
  const m = new Match({ rules, survivors: 5 });
  m.force(m.cat, "DOWNED");
  m.shoulder(m.dan);
  for (const actor of [m.bob, m.cat, m.killer]) m.put(actor, doorway);
  m.put(m.trial.survivors[4], spot(21, 59));
  m.powerGates();
  expect(m.events("escaped")).toEqual([]);
  m.openGate();
  expect(m.trial.survivors.map(({ state }) => state)).toEqual([
    "HEALTHY",
    "ESCAPED",
    "ESCAPED",
    "CARRIED",
    "HEALTHY",
  ]);
});

describe("collapse", () => {
  it("starts when a gate opens, and kills whoever is left after 120 s, whatever the other gate does", () => {
    const m = new Match({ rules });
    m.openGate();
    m.put(m.bob, m.trial.gates[1]);
    expect(1 + m.timed([crouch(m.bob)], () => m.trial.outcome)).toBe(2400);
    expect(m.events("gateOpened")).toHaveLength(2);
    expect(m.events("died").map(({ cause }) => cause)).toEqual(Array(4).fill("collapse"));
  });

  it.each(["DOWNED", "CARRIED", "HOOKED"] as const)("runs at half speed while anyone is %s", (state) => {
    const m = new Match({ rules });
    m.openGate();
    m.force(m.bob, state);
    const before = m.trial.collapseTicksLeft!;
    m.run(100);
    expect(before - m.trial.collapseTicksLeft!).toBe(50);
  });

  it("stops the match clock", () => {
    const m = new Match({ rules });
    m.openGate();
    m.trial.clockTicksLeft = 5;
    m.run(100);
    expect([m.trial.clockTicksLeft, m.trial.outcome]).toEqual([5, undefined]);
  });
});
