import { PlayerPermissionLevel, type Player } from "@minecraft/server";

/** Read afresh each time: the right can be lost while a form is open. */
export function isOperator(player: Player): boolean {
  return player.isValid && player.playerPermissionLevel === PlayerPermissionLevel.Operator;
}
