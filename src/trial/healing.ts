import { within } from "../arena/space";
import { ticksOf } from "../settings/values";
import { isComplete, type Survivor, type Trial, type Work } from "./state";
import { become, stopWork } from "./transitions";

const MOST_HEALERS = 2;
/** How far someone may sway and still be standing still. */
const STILL = 0.25;

export function needsHealing({ state }: Survivor): boolean {
  return state === "INJURED" || state === "DOWNED";
}

export function healersOf(trial: Trial, patient: Survivor): Survivor[] {
  return trial.survivors.filter(({ work }) => work?.kind === "heal" && work.target === patient);
}

/** Two injured survivors take turns: whoever is healing cannot be healed. */
export function takesHealer(trial: Trial, patient: Survivor): boolean {
  return (
    needsHealing(patient) && patient.work?.kind !== "heal" && healersOf(trial, patient).length < MOST_HEALERS
  );
}

export function raise(trial: Trial, patient: Survivor, by: Survivor[]): void {
  become(trial, patient, patient.state === "DOWNED" ? "INJURED" : "HEALTHY");
  trial.events.push({ kind: "healed", survivor: patient, by });
}

/** One tick of one healer's work. */
export function heal(trial: Trial, patient: Survivor): void {
  patient.healed = Math.min(1, patient.healed + 1 / ticksOf(trial.rules["survivor.heal"]));
  if (isComplete(patient.healed)) raise(trial, patient, healersOf(trial, patient));
}

export function holdsUsefulMedkit(survivor: Survivor): boolean {
  return survivor.held === "medkit" && survivor.loot === "medkit" && survivor.state === "INJURED";
}

/** A crouch only readies the kit. Use opens it, and `from` is where its owner must then stay. */
export function openMedkit(survivor: Survivor): void {
  survivor.work = { kind: "medkit", from: survivor.at, progress: 0 };
}

export function applyMedkit(trial: Trial, survivor: Survivor, work: Extract<Work, { kind: "medkit" }>): void {
  if (!work.from) return;
  if (!within(survivor.at, work.from, STILL)) {
    survivor.work = { kind: "medkit", from: undefined, progress: 0 };
    trial.events.push({ kind: "medkitInterrupted", survivor });
    return;
  }
  work.progress = Math.min(1, work.progress + 1 / ticksOf(trial.rules["item.medkit"]));
  if (!isComplete(work.progress)) return;
  survivor.loot = undefined;
  stopWork(trial, survivor);
  trial.events.push({ kind: "lootSpent", survivor, loot: "medkit" });
  raise(trial, survivor, [survivor]);
}
