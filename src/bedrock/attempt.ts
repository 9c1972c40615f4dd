import { system } from "@minecraft/server";
import { logFault } from "./log";

const TRIES = 3;
const FIRST_WAIT_TICKS = 20;
/** The waits double, so the last try comes about three minutes after the first. */
const LONGEST_WAIT_TICKS = 2560;

/** For a step that is safe to repeat and must not stop the ones after it. Logs, and is false, if it keeps failing. */
export function attempt(where: string, step: () => unknown): boolean {
  try {
    insist(step);
    return true;
  } catch (cause) {
    logFault(where, cause);
    return false;
  }
}

/** For letting go of something that would otherwise stay: while it fails, it is tried again later. Never throws. */
export function eventually(where: string, step: () => unknown, wait: number = FIRST_WAIT_TICKS): void {
  if (attempt(where, step) || wait > LONGEST_WAIT_TICKS) return;
  attempt(where, () => system.runTimeout(() => eventually(where, step, 2 * wait), wait));
}

/** For a step that is safe to repeat and that nothing else would make up for. Throws if it keeps failing. */
export function insist<T>(step: () => T): T {
  for (let tries = 1; ; tries++) {
    try {
      return step();
    } catch (cause) {
      if (tries === TRIES) throw cause;
    }
  }
}
