import type { Records } from "../storage/records";
import type { Layout, Spot } from "./layout";

export interface PlayableArena {
  id: string;
  name: string;
  dimensionId: string;
  layout: Layout;
  survivors: number;
}

export class ArenaLibrary {
  constructor(readonly records: Records) {}

  playable(): PlayableArena[] {
    return [];
  }

  lobbyPlace(): { dimensionId: string; spot: Spot } | undefined {
    return undefined;
  }
}
