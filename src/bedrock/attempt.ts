import { logFault } from "./log";

const TRIES = 3;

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
