import { describe, expect, it } from "vitest";
import type { BuiltWorld } from "../../scripts/map/built-world";
import type { Layout } from "../../src/arena/layout";
import { scanWalkGrid } from "../../src/arena/scan";
import { DIRECTION_X, DIRECTION_Z, DIRECTIONS, NO_NODE } from "../../src/arena/walk-grid";
import { fill, finish, layoutWith, linksOf, spot, yard } from "./fixtures";

const scan = (world: BuiltWorld, parts: Partial<Layout> = {}) =>
  finish(scanWalkGrid(layoutWith(parts), world));
const across = (name: string, x: number, y = 0, states?: Record<string, number>) =>
  fill(name, [x, y, 0], [x, y, 9], states);

describe("scanning a hand-built arena", () => {
  it("finds a flat floor, with a neighbour in each direction", () => {
    const grid = scan(yard());
    expect(grid.size).toBe(100);
    const middle = grid.nodeAt({ x: 4.9, y: 0, z: 4.1 });
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      expect(grid.positionOf(grid.neighbour(middle, direction))).toEqual(
        spot(4 + DIRECTION_X[direction]!, 4 + DIRECTION_Z[direction]!).at,
      );
    }
  });

  it("climbs half a block, and a full one only where people can jump", () => {
    expect(scan(yard(across("oak_slab", 3))).size).toBe(100);
    expect(scan(yard(across("stone", 3))).size).toBe(30);
    expect(scan(yard(across("stone", 3)), { jumping: true }).size).toBe(100);
  });

  it("climbs stairs from their low side only", () => {
    const flight = [
      across("oak_stairs", 3, 0, { weirdo_direction: 0 }),
      across("oak_stairs", 4, 1, { weirdo_direction: 0 }),
    ];
    expect(linksOf(scan(yard(...flight)))).toContain("3 1 5 > 4 2 5");
    expect(scan(yard(across("oak_stairs", 3, 0, { weirdo_direction: 1 }))).size).toBe(30);
  });

  it.each(["oak_fence", "lava", "cobblestone_wall", "wooden_door"])(
    "is stopped by %s, even with jumping",
    (name) => {
      expect(scan(yard(across(name, 3)), { jumping: true }).size).toBe(30);
    },
  );

  it("needs room for the head, on a step and in a jump too", () => {
    expect(scan(yard(across("stone", 3, 1))).size).toBe(30);
    expect(scan(yard(across("stone", 3, 2))).size).toBe(100);
    expect(scan(yard(across("oak_slab", 3), across("stone", 3, 2))).size).toBe(30);
    expect(scan(yard(across("stone", 3), across("stone", 2, 2)), { jumping: true }).size).toBe(30);
  });

  it("keeps two floors in a column, joined by a drop that runs one way", () => {
    const grid = scan(yard(fill("stone", [0, 3, 0], [2, 3, 2])), { survivorSpawns: [spot(1, 1, 4)] });
    expect(grid.size).toBe(109);
    expect([4, 5.2, 1.2].map((y) => grid.y[grid.nodeAt({ x: 1, y, z: 1 })])).toEqual([4, 4, 0]);
    expect(linksOf(grid)).toContain("2 4 1 > 3 0 1");
    expect(linksOf(grid)).not.toContain("3 0 1 > 2 4 1");
  });

  it("does not drop into a hole or further than eight blocks", () => {
    expect(scan(yard(across("air", 3, -1))).size).toBe(30);
    const from = (y: number) =>
      scan(yard(fill("stone", [0, y - 1, 0])), { survivorSpawns: [spot(0, 0, y)] }).size;
    expect([from(8), from(9)]).toEqual([101, 1]);
  });

  it("cuts no corner", () => {
    const links = linksOf(scan(yard(fill("stone", [5, 0, 5], [5, 1, 5]))));
    expect(links).not.toContain("4 0 5 > 5 0 4");
    expect(links).toContain("3 0 5 > 4 0 4");
  });

  it("asks about each block once, a few dozen between yields, and keeps its links as it grows", () => {
    const asked = new Set<string>();
    const probe = {
      kindAt(x: number, y: number, z: number) {
        if (asked.has(`${x} ${y} ${z}`)) throw new Error("Asked twice.");
        asked.add(`${x} ${y} ${z}`);
        return y < -60 ? ("solid" as const) : ("open" as const);
      },
    };
    const bounds = { min: { x: -20, y: -60, z: -20 }, max: { x: 19, y: -50, z: 19 } };
    const work = scanWalkGrid(layoutWith({ bounds, survivorSpawns: [spot(0, 0, -60)] }), probe);
    for (let before = 0; ; before = asked.size) {
      const step = work.next();
      expect(asked.size - before).toBeLessThan(40);
      if (!step.done) continue;
      expect(linksOf(step.value)).toHaveLength(4 * 40 * 39 + 4 * 39 * 39);
      break;
    }
    expect(asked.size).toBe(3 * 40 * 40);
  });

  it("passes over a buried spawn and one out of bounds, and refuses huge bounds", () => {
    const grid = scan(yard(fill("stone", [0, 0, 0], [0, 3, 0])), { killerSpawns: [spot(40, 0)] });
    expect(grid.size).toBe(0);
    const bounds = { min: { x: 0, y: 0, z: 0 }, max: { x: 9, y: 9, z: 512 } };
    expect(() => scan(yard(), { bounds })).toThrow("513 blocks across");
  });

  it("has no node in a wall or outside, but knows the nearest", () => {
    const grid = scan(yard(across("stone", 3)));
    expect(grid.nodeAt(spot(3, 5).at)).toBe(NO_NODE);
    expect(grid.nodeAt(spot(-1, 5).at)).toBe(NO_NODE);
    expect(grid.positionOf(grid.nearest(spot(3, 5).at))).toEqual(spot(2, 5).at);
    expect(grid.nearest(spot(8, 5).at)).toBe(NO_NODE);
    expect(() => grid.positionOf(NO_NODE)).toThrow("no node -1");
  });
});
