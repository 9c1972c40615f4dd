import type { RaceInvitation } from "../../session/race-invitation";
import { plain, say, type Text } from "../../text/text";
import type { PlayerCaller } from "../commands/command";
import type { Game } from "../game";
import { createLobby, joinLobby } from "../lobby/joining";
import { refusalToRun } from "../lobby/owning";
import type { Person } from "../lobby/people";
import { guarded } from "../log";
import { confirm } from "./ask";

async function ask({ id, player }: Person, invitation: RaceInvitation, host: string): Promise<void> {
  // A late answer goes to an invitation that nobody reads any more.
  invitation.answer(
    id,
    await confirm(player, say("menu.race"), say("race.invitation", plain(host)), say("race.accept")),
  );
}

/** Invites the caller's lobby. Someone in none races in their own, against the clock. */
export async function inviteToRace(game: Game, caller: PlayerCaller): Promise<Text | undefined> {
  const { lobbies, sessions, people } = game;
  const { id, name } = caller.player;
  if (!lobbies.of(id)) {
    const own = lobbies.ownedBy(id) ?? createLobby(game, caller, "");
    const refusal = "refusal" in own ? own.refusal : await joinLobby(game, caller, own, false);
    if (refusal) return refusal;
  }
  const lobby = lobbies.of(id);
  if (!lobby) return undefined;
  const session = sessions.of(lobby);
  const refusal = refusalToRun(game, caller, lobby) ?? session.inviteToRace();
  const { invitation } = session;
  if (refusal || !invitation) return refusal;
  invitation.answer(id, true);
  for (const member of lobby.members) {
    const person = people.get(member.id);
    if (person && member.id !== id) guarded("inviting to a race", ask)(person, invitation, name);
  }
  return undefined;
}
