import type { Lobby } from "../lobby/lobby";
import { lines, say, type Text } from "../text/text";
import type { Stage } from "./stage";

/** A lobby's members as listeners. Nothing that a session says goes to anyone else. */
export class Audience {
  constructor(
    private readonly lobby: Lobby,
    private readonly stage: Stage,
  ) {}

  tell(text: Text): void {
    for (const { id } of this.lobby.members) this.stage.tell(id, text);
  }

  showStatus(status: Text): void {
    const text = lines([say("status.lobby", this.lobby.name), status]);
    for (const { id } of this.lobby.members) this.stage.showStatus(id, text);
  }

  count(seconds: number): void {
    for (const { id } of this.lobby.members) this.stage.announce(id, seconds, "", "countdown");
  }
}
