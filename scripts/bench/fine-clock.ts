// A call from QuickJS out to the host costs as much as the work that is being timed, and QuickJS's own clock is
// cheap but counts whole milliseconds. It reads that clock from the host's `Date.now`, so the host counts in nanoseconds there.

const NANOSECONDS = 1e6;

/** For a process of its own, since all of its dates are wrong from then on. */
export function sharpenClock(): void {
  Date.now = () => Math.round(performance.now() * NANOSECONDS);
}

/** Taken before the engine puts the game's date in its place. */
const { now } = Date;

/** Milliseconds, inside QuickJS. */
export function fineClock(): number {
  return now() / NANOSECONDS;
}
