import { hasTry } from "./hooks";
import { type Death, type Outcome, type Trial, type Winner } from "./state";
import { die, stopWork } from "./transitions";

const HOPELESS_TICKS = 200;

export function endTrial(trial: Trial, outcome: Outcome): void {
  if (trial.outcome) return;
  for (const survivor of trial.survivors) stopWork(trial, survivor);
  trial.outcome = outcome;
  trial.events.push({ kind: "ended", outcome });
}

function winnerByEscapes({ survivors }: Trial): Winner {
  const escaped = survivors.filter(({ state }) => state === "ESCAPED").length;
  if (escaped * 2 === survivors.length) return "draw";
  return escaped * 2 > survivors.length ? "survivors" : "killer";
}

function decided(trial: Trial): Outcome {
  return { winner: winnerByEscapes(trial), reason: "decided" };
}

function takeEveryoneLeft(trial: Trial, cause: Death): void {
  for (const survivor of trial.survivors) die(trial, survivor, cause);
  endTrial(trial, cause === "clock" ? { winner: "killer", reason: "clock" } : decided(trial));
}

/** Runs the clock or the collapse, and ends the match when it is decided. */
export function runToTheEnd(trial: Trial): void {
  let living = 0;
  let helpless = 0;
  let anyoneDown = false;
  for (const survivor of trial.survivors) {
    const { state } = survivor;
    if (state === "DEAD" || state === "ESCAPED") continue;
    living++;
    if (state === "HEALTHY" || state === "INJURED") continue;
    anyoneDown = true;
    if (state === "HOOKED" && !hasTry(survivor)) helpless++;
  }
  if (living === 0) return endTrial(trial, decided(trial));

  if (trial.collapseTicksLeft !== undefined) {
    trial.collapseTicksLeft = Math.max(0, trial.collapseTicksLeft - (anyoneDown ? 0.5 : 1));
    if (trial.collapseTicksLeft === 0) return takeEveryoneLeft(trial, "collapse");
  } else if (--trial.clockTicksLeft <= 0) {
    return takeEveryoneLeft(trial, "clock");
  }

  trial.hopelessEndsAt =
    helpless === living ? (trial.hopelessEndsAt ?? trial.tick + HOPELESS_TICKS) : undefined;
  if (trial.tick === trial.hopelessEndsAt) takeEveryoneLeft(trial, "sacrifice");
}
