import type { RawMessage } from "@minecraft/server";
import { secondsOf } from "../../settings/values";
import { clockText, say, type Text } from "../../text/text";
import { heartbeatOf } from "../../trial/chase";
import type { Actor } from "../../trial/state";
import type { Device, Person } from "../lobby/people";
import { raw } from "../raw-message";
import type { HudBoard } from "./hud-board";
import { promptFor, type Prompt } from "./prompts";
import type { Scene } from "./scene";

const WATCHING: Prompt = { key: "watching", text: () => say("hud.watching") };
const OVER: Prompt = { key: "over", text: () => "" };
/** The heartbeat's visual twin: more hearts as the killer nears. */
const HEARTS: readonly RawMessage[] = ["", "   §c♥§r", "   §c♥♥§r", "   §4♥♥♥§r"].map((text) => ({ text }));

function pausePrompt(ticksLeft: number): Prompt {
  const left = Number.isFinite(ticksLeft) ? clockText(secondsOf(ticksLeft)) : "";
  return { key: `paused${left}`, text: () => say("hud.paused", left) };
}

/** One person's action bar in a match. The message is made anew only when a part of it changes. */
export class Hud {
  private message: RawMessage = {};
  private heading: RawMessage | undefined;
  private roster: RawMessage | undefined;
  private hearts = 0;
  private promptKey: string | undefined;
  private device: Device | undefined;
  private prompt: RawMessage = {};
  private goalText: Text | undefined;
  private goal: RawMessage = { text: "" };

  constructor(
    private readonly scene: Scene,
    private readonly board: HudBoard,
    private readonly person: Person,
  ) {}

  /** `actor` is whom they play now; a spectator has none. */
  update(actor: Actor | undefined): void {
    const { board, person } = this;
    const { match, trial } = this.scene;
    const prompt = this.promptOf(actor);
    const roster = actor?.role === "killer" ? board.forKiller : board.forSurvivors;
    const hearts =
      actor?.role === "survivor" && person.preferences.visualHeartbeat ? heartbeatOf(trial, actor) : 0;
    const goal = match.card.goalLine(person.id);
    let changed = board.heading !== this.heading || roster !== this.roster || hearts !== this.hearts;
    if (prompt.key !== this.promptKey || person.device !== this.device) {
      this.promptKey = prompt.key;
      this.device = person.device;
      // Always a line, so that the rest does not jump when a prompt comes and goes.
      this.prompt = raw(["\n", prompt.text(person.device), "§r "]);
      changed = true;
    }
    if (goal !== this.goalText) {
      this.goalText = goal;
      this.goal = raw(goal ? ["\n", goal, "§r"] : "");
      changed = true;
    }
    if (changed) {
      this.heading = board.heading;
      this.roster = roster;
      this.hearts = hearts;
      this.message = { rawtext: [board.heading, HEARTS[hearts] ?? {}, roster, this.goal, this.prompt] };
    }
    person.showBar(this.message);
  }

  private promptOf(actor: Actor | undefined): Prompt {
    const { match, trial } = this.scene;
    if (match.pauseTicksLeft !== undefined) return pausePrompt(match.pauseTicksLeft);
    if (trial.outcome) return OVER;
    return actor ? promptFor(trial, actor) : WATCHING;
  }
}
