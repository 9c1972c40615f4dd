import { expect, test } from "vitest";
import { BUILT_IN, BUILT_IN_IDS, type BuiltInId } from "../../src/progress/challenges/built-in";
import { spot, use } from "../trial/yard";
import { open, ScoredMatch } from "./scored-match";

const PLAYS: Record<BuiltInId, (m: ScoredMatch) => void> = {
  "first-spark": (m) => m.repair([m.ann, m.bob]),
  "steady-hands": (m) => {
    while (m.banners.length === 0) m.repair([m.ann]);
  },
  "field-medic": (m) => {
    m.loot(m.ann);
    for (const other of [m.bob, m.cat, m.dan]) {
      m.strike(other);
      m.help(m.ann, other);
    }
  },
  "nobody-left": (m) => {
    for (const other of [m.bob, m.cat]) {
      m.catch(other);
      m.help(m.ann, other);
      m.help(m.ann, other);
    }
  },
  timber: (m) => {
    for (const pallet of m.trial.pallets) {
      m.put(m.ann, pallet, 1, 1);
      m.put(m.killer, pallet, 0, 0);
      m.tick(use(m.ann));
      m.run(60);
    }
  },
  "merry-chase": (m) => {
    m.ann.sprinting = true;
    for (let lap = 0; lap < 8; lap++) {
      const window = m.trial.windows[lap % 2]!;
      m.put(m.ann, window, 1, 1);
      m.put(m.killer, window, 5, 5);
      m.tick(use(m.ann));
      m.run(320);
    }
  },
  "way-out": (m) => m.allEscape(),
  "clean-run": (m) => m.allEscape(),
  "first-catch": (m) => m.catch(m.ann),
  "roll-call": (m) => m.allDie(),
  "lights-out": (m) => {
    for (const generator of m.trial.generators.slice(0, 4)) {
      m.repair([m.ann], () => generator.progress > 0.1, generator);
      m.put(m.killer, generator);
      m.tick(use(m.killer));
    }
    for (const pallet of m.trial.pallets) {
      m.put(m.ann, pallet, 1, 1);
      m.tick(use(m.ann));
      m.put(m.killer, pallet, -1, -1);
      m.tick(use(m.killer));
      m.until(() => pallet.state === "broken");
      m.put(m.killer, spot(0, -90));
    }
    m.allDie();
  },
  "closing-time": (m) => m.allDie(),
};

function begin(id: BuiltInId) {
  const { progress } = open();
  const player = BUILT_IN[id].role === "killer" ? "killer" : "s0";
  progress.logbooks.choose(player, id);
  const standing = () => progress.logbooks.of(player).standingIn({ id, revision: 1 });
  return { m: new ScoredMatch(progress, { people: [player] }), standing };
}

test("twelve challenges are built in", () => {
  expect(BUILT_IN_IDS).toHaveLength(12);
});

test.each(BUILT_IN_IDS)("%s can be won with three stars, among bots, under the default rules", (id) => {
  const { m, standing } = begin(id);
  PLAYS[id](m);
  expect(m.banners).toEqual([expect.stringMatching(/Challenge won: .* \uE107\uE107\uE107/)]);
  m.until(() => m.trial.outcome);
  m.file("bots");
  expect(standing()).toEqual({ attempts: 1, best: { stars: 3, attempt: 1, ticks: expect.any(Number) } });
});

test.each(BUILT_IN_IDS)("%s is not won by standing still", (id) => {
  const { m, standing } = begin(id);
  m.until(() => m.trial.outcome);
  m.file("bots");
  expect(m.banners).toEqual([expect.stringContaining("Challenge failed")]);
  expect(standing()).toEqual({ attempts: 1 });
});
