import type { Spot } from "../layout";
import { within } from "../space";
import { DIRECTIONS, NO_NODE, STRAIGHT_DIRECTIONS, type WalkGrid } from "../walk-grid";
import type { Clearings } from "./clearings";
import { TUNABLES } from "./tunables";

const MOST_HOOKS = 20;
/** Tried in turn for a hook that fills a gap: how near to the gap, and how far from other hooks. */
const GAP_FILLERS = [
  { reach: 16, spacing: 12 },
  { reach: 10, spacing: 6 },
] as const;

/**
 * Spreads hooks, then adds one near any cell that has fewer than two within a carry, with every spot in `shut` a wall.
 * Steps are counted along the axes, so a real walk is never longer. Returns nothing if a gap cannot be filled.
 */
export function* placeHooks(
  grid: WalkGrid,
  clearings: Clearings,
  shut: readonly Spot[],
): Generator<void, Spot[] | undefined> {
  const walls = new Uint8Array(grid.size);
  for (const { at } of shut) walls[grid.nodeAt(at)] = 1;
  const served = walls.map((wall) => 2 * wall);
  const queue = new Int16Array(grid.size);
  const hooks = yield* clearings.spread(
    [],
    TUNABLES.hooks,
    TUNABLES.hookSpacing,
    (at) => clearings.inset(at) > 5,
  );
  let counted = 0;
  for (let gap = 0; hooks.length <= MOST_HOOKS;) {
    for (const hook of hooks.slice(counted))
      yield* serve(grid, grid.nodeAt(hook.at), walls.slice(), served, queue);
    counted = hooks.length;
    while (gap < grid.size && (served[gap] as number) >= 2) gap++;
    if (gap === grid.size) return hooks;
    const place = grid.positionOf(gap);
    for (const { reach, spacing } of GAP_FILLERS) {
      yield* clearings.spread(hooks, counted + 1, spacing, (at) => within(at, place, reach));
    }
    if (hooks.length === counted) break;
  }
  return undefined;
}

/** Counts a hook for each cell that can walk to it. */
function* serve(
  { links }: WalkGrid,
  hook: number,
  seen: Uint8Array,
  served: Uint8Array,
  queue: Int16Array,
): Generator<void, void> {
  let head = 0;
  let tail = 0;
  queue[tail++] = hook;
  seen[hook] = 1;
  for (let steps = 0; steps <= TUNABLES.hookWalk; steps++) {
    for (const end = tail; head < end; head++) {
      const node = queue[head] as number;
      served[node] = (served[node] as number) + 1;
      for (let direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
        const next = links[node * DIRECTIONS + direction] as number;
        // The search runs from the hook, so the way back must be open: no drop.
        if (next === NO_NODE || seen[next] === 1 || links[next * DIRECTIONS + (direction ^ 2)] !== node)
          continue;
        seen[next] = 1;
        queue[tail++] = next;
      }
    }
    if (steps % 8 === 6) yield;
  }
}
