import { STEP, type Vec3 } from "../arena/space";
import type { WalkGrid } from "../arena/walk-grid";
import type { Intent } from "../trial/intents";
import type { Actor, Trial, TrialEvent } from "../trial/state";

export type Difficulty = "easy" | "normal" | "hard";

/** Plays some of a trial's actors. */
export class Bots {
  private readonly played = new Set<Actor>();

  constructor(
    readonly trial: Trial,
    readonly grid: WalkGrid,
    readonly difficulty: Difficulty,
    readonly seed: number,
  ) {}

  takeOver(actor: Actor): void {
    this.played.add(actor);
  }

  handBack(actor: Actor): void {
    this.played.delete(actor);
  }

  think(_events: readonly TrialEvent[], _intents: Intent[]): void {}

  gazeOf(_actor: Actor): Vec3 {
    return STEP.south;
  }
}
