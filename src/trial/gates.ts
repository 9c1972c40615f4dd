import { contains } from "../arena/space";
import { ticksOf } from "../settings/values";
import { isComplete, isPinned, isLiving, type Gate, type Survivor, type Trial } from "./state";
import { escape } from "./transitions";

export function powerGates(trial: Trial): void {
  if (trial.gatesPowered) return;
  trial.gatesPowered = true;
  for (const generator of trial.generators) generator.regressing = false;
  trial.events.push({ kind: "gatesPowered" });
}

export function beginCollapse(trial: Trial): void {
  if (trial.collapseTicksLeft !== undefined) return;
  trial.collapseTicksLeft = ticksOf(trial.rules["match.collapse"]);
  trial.events.push({ kind: "collapseBegan" });
}

export function canOpen(trial: Trial, gate: Gate): boolean {
  return trial.gatesPowered && !gate.open;
}

/** One tick at the lever. A second pair of hands is no faster. */
export function workOnGate(trial: Trial, gate: Gate, crew: Survivor[]): void {
  gate.progress = Math.min(1, gate.progress + 1 / ticksOf(trial.rules["obstacle.gate"]));
  if (!isComplete(gate.progress)) return;
  gate.open = true;
  trial.events.push({ kind: "gateOpened", gate, by: crew });
  beginCollapse(trial);
}

export function letThroughOpenGates(trial: Trial): void {
  for (const gate of trial.gates) {
    if (!gate.open) continue;
    for (const survivor of trial.survivors) {
      if (!isLiving(survivor) || isPinned(survivor)) continue;
      // The waist, not the feet: a door's lowest block may be a step up.
      const waist = { x: survivor.at.x, y: survivor.at.y + 0.6, z: survivor.at.z };
      if (contains(gate.door, waist)) escape(trial, survivor, "gate");
    }
  }
}
