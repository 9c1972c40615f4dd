import type { Player } from "@minecraft/server";
import { NAMESPACE } from "../ids";

/** Replaces Fogbound's fog, under its own tag: other packs' fog stays. */
export function setFog(player: Player, fog: string): void {
  const stack = player.fogSettings;
  stack.remove(NAMESPACE);
  stack.push(fog, NAMESPACE);
}
