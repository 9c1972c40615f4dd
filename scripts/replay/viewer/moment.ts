import type { ReplayActor } from "../replay";

/** The index of the last item at or before a tick, or -1. */
export function indexAt<Item>(items: readonly Item[], tick: number, tickOf: (item: Item) => number): number {
  let low = -1;
  let high = items.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (tickOf(items[middle] as Item) <= tick) low = middle;
    else high = middle;
  }
  return low;
}

export function changeAt<Change extends { tick: number }>(
  changes: readonly Change[],
  tick: number,
): Change | undefined {
  return changes[indexAt(changes, tick, (change) => change.tick)];
}

export interface Pose {
  x: number;
  z: number;
  yaw: number;
}

export function poseAt({ track }: ReplayActor, tick: number): Pose | undefined {
  const index = indexAt(track, tick, (sample) => sample[0]);
  const from = track[index];
  if (!from) return undefined;
  const to = track[index + 1] ?? from;
  const share = to[0] === from[0] ? 0 : (tick - from[0]) / (to[0] - from[0]);
  const turn = to[3] - from[3] - 360 * Math.round((to[3] - from[3]) / 360);
  return {
    x: from[1] + (to[1] - from[1]) * share,
    z: from[2] + (to[2] - from[2]) * share,
    yaw: from[3] + turn * share,
  };
}

export function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / 20);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
