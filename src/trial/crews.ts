import type { Chest, Gate, Survivor, Trial, Work } from "./state";

type SharedWork = Exclude<Work, { kind: "medkit" }>;

export function workersOn(trial: Trial, kind: SharedWork["kind"], target: SharedWork["target"]): Survivor[] {
  return trial.survivors.filter(({ work }) => work?.kind === kind && work.target === target);
}

/** Whether a survivor is the first of those at work on something that only one pair of hands speeds. */
export function leadsWorkOn({ survivors }: Trial, survivor: Survivor, target: Chest | Gate): boolean {
  for (let i = 0; survivors[i] !== survivor; i++) {
    const { work } = survivors[i] as Survivor;
    if (work && work.kind !== "medkit" && work.target === target) return false;
  }
  return true;
}
