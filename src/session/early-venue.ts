import type { Lobby } from "../lobby/lobby";
import type { Settings } from "../settings/table";
import type { Stage, Venue } from "./stage";

/** An arena that is built while quick play waits for more people, so that the wait is all there is to sit through. */
export class EarlyVenue {
  private held: { venue: Venue; arenaId: string | undefined; theme: string } | undefined;

  constructor(
    private readonly lobby: Lobby,
    private readonly stage: Stage,
  ) {}

  /** Keeps it building. If the owner has picked another arena or theme, it starts again. */
  keep(theme: string, rules: () => Settings): void {
    const { lobby, stage } = this;
    const { arenaId } = lobby;
    if (this.held?.arenaId !== arenaId || this.held?.theme !== theme) this.release();
    this.held ??= { venue: stage.reserve(lobby, rules(), stage.seed(), false), arenaId, theme };
    this.held.venue.status();
  }

  /** Whoever takes it must release it. */
  take(): Venue | undefined {
    const venue = this.held?.venue;
    this.held = undefined;
    return venue;
  }

  release(): void {
    this.take()?.release();
  }
}
