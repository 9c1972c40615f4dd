// A call from QuickJS out to the host costs as much as the work that is being timed, and QuickJS's own clock is
// cheap but counts whole milliseconds. It reads that clock from the host's `Date.now`, so the host counts in
// nanoseconds there.

import { NANOSECONDS } from "./fine-clock";

/** Shorter gaps between two readings are no other process's doing. */
const INTERRUPTION_MS = 0.5;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds that stand still while another process has the core. Processor time is too dear to read each time. */
function uninterruptedClock(): () => number {
  let last = performance.now();
  let checkedAt = last;
  let used = processorMs();
  let lost = 0;
  return () => {
    let now = performance.now();
    if (now - last > INTERRUPTION_MS) {
      const usedBefore = used;
      used = processorMs();
      const away = now - checkedAt - (used - usedBefore);
      checkedAt = performance.now();
      if (away > INTERRUPTION_MS) lost += Math.min(away, now - last);
      lost += checkedAt - now;
      now = checkedAt;
    }
    last = now;
    return now - lost;
  };
}

/** For a process of its own, since all of its dates are wrong from then on. */
export function sharpenClock(): void {
  // Elsewhere, processor time may be counted in steps longer than a tick.
  const clock = process.platform === "linux" ? uninterruptedClock() : (): number => performance.now();
  Date.now = () => Math.round(clock() * NANOSECONDS);
}
