import { within } from "../arena/space";
import { ticksOf } from "../settings/values";
import { searchChest } from "./chests";
import { canOpen, workOnGate } from "./gates";
import { isBenchedFrom, needsRepair, repair } from "./generators";
import { applyMedkit, heal, holdsUsefulMedkit, needsHealing } from "./healing";
import { unhook } from "./hooks";
import { REACH } from "./reach";
import { rollForCheck } from "./skill-checks";
import { isComplete, type Survivor, type Trial, type Work } from "./state";
import { stopWork } from "./transitions";

function isStillWanted(trial: Trial, survivor: Survivor, work: Work): boolean {
  switch (work.kind) {
    case "medkit":
      return holdsUsefulMedkit(survivor);
    case "unhook":
      return work.target.state === "HOOKED";
    case "heal":
      return needsHealing(work.target);
    case "gate":
      return canOpen(trial, work.target);
    case "repair":
      return needsRepair(trial, work.target) && !isBenchedFrom(trial, survivor, work.target);
    case "search":
      return work.target.loot !== undefined;
  }
}

/** Ends work that is finished, out of reach or stood up from. A pending check must be answered first. */
export function keepOrDropWork(trial: Trial, survivor: Survivor, work: Work): void {
  const held =
    survivor.check !== undefined ||
    ((survivor.crouching || trial.tick < survivor.crouchOptionalUntil) &&
      (work.kind === "medkit" || within(survivor.at, work.target.at, REACH)));
  if (held && isStillWanted(trial, survivor, work)) return;
  if (work.kind === "medkit" && work.from) trial.events.push({ kind: "medkitInterrupted", survivor });
  stopWork(trial, survivor);
}

/** One tick of the chosen action. */
export function doWork(trial: Trial, survivor: Survivor, work: Work): void {
  // Someone earlier in this tick may have finished it.
  if (survivor.check || !isStillWanted(trial, survivor, work)) return;
  if (work.kind !== "medkit" || work.from) survivor.protectedUntil = 0;
  switch (work.kind) {
    case "medkit":
      return applyMedkit(trial, survivor, work);
    case "unhook":
      work.progress = Math.min(1, work.progress + 1 / ticksOf(trial.rules["hook.rescue"]));
      if (isComplete(work.progress)) unhook(trial, work.target, survivor);
      return;
    case "heal":
      return heal(trial, work.target);
    case "gate": {
      const crew = trial.survivors.filter(
        (other) => other.work?.kind === "gate" && other.work.target === work.target,
      );
      if (crew[0] === survivor) workOnGate(trial, work.target, crew);
      return;
    }
    case "repair":
      repair(trial, survivor, work.target);
      if (!work.target.done) rollForCheck(trial, survivor, work.target);
      return;
    case "search":
      return searchChest(trial, survivor, work.target);
  }
}

export function progressOf(work: Work): number {
  switch (work.kind) {
    case "medkit":
    case "unhook":
      return work.progress;
    case "heal":
      return work.target.healed;
    case "gate":
    case "repair":
    case "search":
      return work.target.progress;
  }
}
