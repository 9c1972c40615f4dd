import type { Player } from "@minecraft/server";
import { menu } from "../forms/ask";
import type { Game } from "../game";

export async function showEditor(game: Game, player: Player): Promise<void> {
  await menu(player, "", game.arenas.playable().length, []);
}
