import type { Player } from "@minecraft/server";
import { say } from "../../text/text";
import { LOBBY } from "../commands/lobby-commands";
import type { Game } from "../game";
import type { MenuEntry } from "./ask";
import { commandEntry, entry } from "./entry";

/** The buttons under a match's results. */
export function resultsEntries(game: Game, player: Player): MenuEntry[] {
  return [
    commandEntry(game, player, say("menu.again"), "ready", LOBBY.ready),
    entry(player, say("form.close"), "back", () => undefined),
    commandEntry(game, player, say("menu.leave"), "leave", LOBBY.leave),
  ];
}
