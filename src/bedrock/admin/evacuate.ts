import { say } from "../../text/text";
import type { Caller } from "../commands/command";
import type { Game } from "../game";

/** Ends all play, and sends everyone home. */
export function evacuate({ sessions, door, people, lobbies, safekeeping }: Game, caller: Caller): void {
  const online = new Set(people.keys());
  door.turnAway();
  for (const session of lobbies.all.map((lobby) => sessions.of(lobby))) {
    session.tell(say("admin.evacuated-you"));
    sessions.dissolve(session);
  }
  caller.reply(say("admin.evacuated", online.size));
  const away = safekeeping.owed().filter(({ id }) => !online.has(id));
  if (away.length > 0) caller.reply(say("admin.still-owed", away.length));
}
