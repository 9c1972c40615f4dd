// QuickJS frees most things at once, and looks for cycles only when the number of allocations has grown by half.
// Nothing here can call for that directly, so both functions get their way by allocating.

declare const WeakRef: new (target: object) => { deref(): object | undefined };

const BATCH = 2000;
/** Several times what the simulated engine holds in a run. */
const BALLAST = 2_000_000;

function watchedCycle(): { deref(): object | undefined } {
  const cycle: { self?: object } = {};
  cycle.self = cycle;
  return new WeakRef(cycle);
}

export function collectCycles(): void {
  const ballast = [];
  for (const cycle = watchedCycle(); cycle.deref();) ballast.push(Array.from({ length: BATCH }, () => ({})));
}

/** A collection would walk the simulated engine's heap, and charge it to whichever side of the clock was running. */
export function putOffCollections(): void {
  const ballast = [];
  while (ballast.length < BALLAST) ballast.push({});
}
