import type { Spot } from "../layout";
import type { Vec3 } from "../space";
import { DIRECTIONS, NO_NODE, STRAIGHT_DIRECTIONS, type WalkGrid } from "../walk-grid";
import type { Clearings } from "./clearings";
import type { Site } from "./site";
import { TUNABLES } from "./tunables";

const MOST_HOOKS = 20;
/** Each side has two hooks near its ends, since a corner is the hardest place to serve, and one further in. */
const STATIONS = [
  [22, 11],
  [57, 11],
  [40, 26],
] as const;

/** Tried in turn: how near to the place a hook must be, and how far from the other hooks. */
type Tolerances = readonly { reach: number; spacing: number }[];
const AT_A_STATION: Tolerances = [{ reach: 8, spacing: TUNABLES.hookSpacing }];
const IN_A_GAP: Tolerances = [
  { reach: 18, spacing: TUNABLES.hookSpacing },
  { reach: 12, spacing: 6 },
];

/**
 * Spreads hooks, then adds one near any cell that has fewer than two within a carry, with every spot in `shut` a wall.
 * Steps are counted along the axes, so a real walk is never longer. Returns nothing if a gap cannot be filled.
 */
export function* placeHooks(
  site: Site,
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
    yield* addHookNear(grid.positionOf(gap), IN_A_GAP, hooks, clearings);
    if (hooks.length === counted) break;
  }
  return undefined;
}

function stations(site: Site): Vec3[] {
  return [0, 1, 2, 3].flatMap((turns) => {
    const side = site.pen(0, 0, site.size, site.size, turns);
    return STATIONS.map(([x, z]) => side.spot(x, z, "south").at);
  });
}

function* addHookNear(
  place: Vec3,
  tolerances: Tolerances,
  hooks: Spot[],
  clearings: Clearings,
): Generator<void, void> {
  const count = hooks.length + 1;
  for (const { reach, spacing } of tolerances) {
    yield* clearings.spread(hooks, count, spacing, undefined, clearings.around(place, reach));
    if (hooks.length === count) return;
  }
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
