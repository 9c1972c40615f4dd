import { TICKS_PER_SECOND } from "../settings/values";
import { othersRepairing, workersOn } from "./crews";
import { powerGates } from "./gates";
import { stepped, type Generator, type Survivor, type Trial } from "./state";
import { escape } from "./transitions";

/** Each repairer's share of a lone repairer's speed, by the size of the crew. */
const EFFICIENCY = [1, 1, 0.85, 0.7, 0.55];
const FULL_CREW = 4;

export function crewOf(trial: Trial, generator: Generator): Survivor[] {
  return workersOn(trial, "repair", generator);
}

export function needsRepair(trial: Trial, generator: Generator): boolean {
  return !generator.done && !trial.gatesPowered;
}

export function isBenchedFrom(trial: Trial, survivor: Survivor, generator: Generator): boolean {
  return trial.tick < survivor.benchedUntil && othersRepairing(trial, survivor, generator) > 0;
}

export function canJoinRepair(trial: Trial, survivor: Survivor, generator: Generator): boolean {
  return (
    needsRepair(trial, generator) &&
    (generator.ownerId ?? survivor.id) === survivor.id &&
    !isBenchedFrom(trial, survivor, generator) &&
    othersRepairing(trial, survivor, generator) < FULL_CREW
  );
}

function finish(trial: Trial, generator: Generator): void {
  generator.done = true;
  generator.regressing = false;
  trial.generatorsLeft--;
  const crew = crewOf(trial, generator);
  trial.events.push({ kind: "generatorDone", generator, by: crew, left: trial.generatorsLeft });
  if (!trial.killer) for (const racer of crew) escape(trial, racer, "finish");
  else if (trial.generatorsLeft === 0) powerGates(trial);
}

/** Adds to a generator's progress, or takes from it, and finishes it at 100%. */
export function changeProgress(trial: Trial, generator: Generator, change: number): void {
  if (!needsRepair(trial, generator)) return;
  generator.progress = Math.max(0, stepped(generator.progress, change));
  if (generator.progress === 1) finish(trial, generator);
}

/** One tick of one survivor's repair, as one of `generator.repairers`. */
export function repair(trial: Trial, { id }: Survivor, generator: Generator): void {
  const { repairSeconds } = trial;
  const share = EFFICIENCY[generator.repairers] ?? 0;
  repairSeconds.set(id, (repairSeconds.get(id) ?? 0) + share / TICKS_PER_SECOND);
  generator.regressing = false;
  generator.progress = stepped(generator.progress, share * trial.rates.repair);
  if (generator.progress === 1) finish(trial, generator);
}

export function canKick(trial: Trial, generator: Generator): boolean {
  return (
    needsRepair(trial, generator) &&
    generator.progress > 0 &&
    !generator.regressing &&
    generator.kicks < trial.rules["generator.kicks"]
  );
}

export function kick(trial: Trial, generator: Generator): void {
  generator.kicks++;
  changeProgress(trial, generator, -trial.rules["generator.kick-cost"] / 100);
  generator.regressing = generator.progress > 0;
  trial.events.push({ kind: "generatorKicked", generator });
}

export function regress(trial: Trial, generator: Generator): void {
  changeProgress(trial, generator, -trial.rates.regression);
  if (generator.progress === 0) generator.regressing = false;
}
