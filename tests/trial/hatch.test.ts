import { expect, it } from "vitest";
import { leave, Match, use } from "./yard";

function lastOneLeft() {
  const m = new Match();
  m.tick(leave(m.bob), leave(m.cat));
  const hatch = m.trial.hatch!;
  expect(hatch.state).toBe("hidden");
  m.force(m.dan, "ESCAPED");
  return { m, hatch };
}

it("opens for the last survivor of several, who leaves by use", () => {
  const { m, hatch } = lastOneLeft();
  m.put(m.ann, hatch, 0, 2);
  m.tick(use(m.ann));
  expect([m.events("hatchOpened").length, m.events("escaped").at(-1)?.through]).toEqual([1, "hatch"]);
});

it.each([
  ["HEALTHY", "ESCAPED"],
  ["DOWNED", "ESCAPED"],
  ["CARRIED", "CARRIED"],
] as const)("leaves someone %s on top of it %s", (state, then) => {
  const { m, hatch } = lastOneLeft();
  m.force(m.ann, state);
  m.put(m.ann, hatch, 0, 0);
  m.put(m.killer, hatch, 0, 0);
  m.tick();
  expect(m.ann.state).toBe(then);
});

it("never opens for a survivor who started alone", () => {
  const m = new Match({ survivors: 1 });
  m.put(m.ann, m.trial.hatch!, 0, 0);
  m.tick(use(m.ann));
  expect([m.trial.hatch?.state, m.ann.state]).toEqual(["hidden", "HEALTHY"]);
});

it("is closed for good by the killer, which powers the gates and starts the collapse", () => {
  const { m, hatch } = lastOneLeft();
  m.put(m.killer, hatch);
  expect(m.tick(use(m.killer)).map(({ kind }) => kind)).toEqual([
    "hatchClosed",
    "gatesPowered",
    "collapseBegan",
  ]);
  m.put(m.ann, hatch, 0, 0);
  m.tick(use(m.ann));
  expect([hatch.state, m.ann.state]).toEqual(["closed", "HEALTHY"]);
});
