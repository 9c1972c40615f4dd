import { system } from "@minecraft/server";
import { insist } from "../attempt";

/** A step may take 2 ms, and the engine's own time slice is not documented. */
const STEPS_PER_TICK = 4;

/** Runs long work a few steps at a time. Resolves to what it returns, and rejects with what it throws. */
export function runSpread<T>(work: Generator<unknown, T>, stepsPerTick: number = STEPS_PER_TICK): Promise<T> {
  return new Promise<T>((resolve, reject: (cause: Error) => void) => {
    function* slice(): Generator<void, void, void> {
      try {
        for (let step = 1; ; step++) {
          const result = work.next();
          if (result.done === true) {
            resolve(result.value);
            return;
          }
          if (step >= stepsPerTick) break;
          yield;
        }
        insist(() => system.runTimeout(begin, 1));
      } catch (cause) {
        reject(cause as Error);
      }
    }
    function begin(): void {
      try {
        insist(() => system.runJob(slice()));
      } catch (cause) {
        reject(cause as Error);
      }
    }
    begin();
  });
}

export function waitTicks(ticks: number): Promise<void> {
  return new Promise<void>((resolve) => {
    insist(() => system.runTimeout(resolve, ticks));
  });
}
