import type { RawMessage } from "@minecraft/server";
import { secondsOf, ticksOf } from "../../settings/values";
import { percentOf } from "../../text/progress-bar";
import { clockText, plain, say, type Text } from "../../text/text";
import { SACRIFICE } from "../../trial/hooks";
import { isLiving, type Survivor, type Trial, type Work } from "../../trial/state";
import { raw } from "../raw-message";

/** A part with no field at all would lose a client the whole message. */
export const BLANK: RawMessage = { text: "" };

const PER_LINE = 2;
const STATE_COLOURS = {
  HEALTHY: "§a",
  INJURED: "§6",
  DOWNED: "§c",
  CARRIED: "§c",
  HOOKED: "§4",
  DEAD: "§8",
  ESCAPED: "§b",
} as const;

/** A boss bar cannot change colour, so the clock's text does. */
function clockColour({ clockTicksLeft, rules }: Trial): string {
  const share = clockTicksLeft / ticksOf(rules["match.clock"] * 60);
  return share > 1 / 2 ? "§a" : share > 1 / 5 ? "§e" : "§c";
}

function objective(trial: Trial): Text {
  if (!trial.killer) return say("hud.race");
  if (trial.collapseTicksLeft !== undefined) return say("hud.collapse");
  return trial.gatesPowered ? say("hud.gates") : say("hud.generators", trial.generatorsLeft);
}

function activityOf({ work, chase }: Survivor): Work["kind"] | "chase" | undefined {
  return work?.kind ?? (chase ? "chase" : undefined);
}

function racePercent(trial: Trial, racer: Survivor): number {
  return percentOf(trial.generators.find(({ ownerId }) => ownerId === racer.id)?.progress ?? 0);
}

function entry(trial: Trial, survivor: Survivor, withActivity: boolean): Text {
  const name = plain(survivor.name);
  if (!trial.killer) {
    if (survivor.state === "ESCAPED") return [name, " §b", clockText(secondsOf(survivor.stateAt)), "§r"];
    return isLiving(survivor) ? `${name} §a${racePercent(trial, survivor)}%§r` : say("race.unfinished", name);
  }
  const activity = withActivity && activityOf(survivor);
  return [
    `${name} ${STATE_COLOURS[survivor.state]}`,
    say(`state.${survivor.state}`),
    isLiving(survivor) ? ` §7${survivor.hookCount}/${SACRIFICE}` : "",
    activity ? [" §b", say(`activity.${activity}`)] : "",
    "§r",
  ];
}

function roster(trial: Trial, withActivity: boolean): RawMessage {
  return raw(
    trial.survivors.map((survivor, index) => [
      index % PER_LINE === 0 ? "\n" : "   ",
      entry(trial, survivor, withActivity),
    ]),
  );
}

/** The lines of the HUD that a whole side shares. Each is the same object until its text changes. */
export class HudBoard {
  heading: RawMessage = BLANK;
  /** The killer is not told what survivors are doing. */
  forKiller: RawMessage = BLANK;
  forSurvivors: RawMessage = BLANK;
  private objective: RawMessage = BLANK;
  private seconds = -1;
  private objectiveKey = "";
  private statesKey = "";
  private activityKey = "";

  constructor(private readonly trial: Trial) {}

  update(): void {
    const { trial } = this;
    const seconds = secondsOf(trial.clockTicksLeft);
    const objectiveKey =
      trial.collapseTicksLeft === undefined ? `${trial.generatorsLeft}${trial.gatesPowered}` : "collapse";
    if (objectiveKey !== this.objectiveKey) this.objective = raw(objective(trial));
    if (objectiveKey !== this.objectiveKey || seconds !== this.seconds) {
      this.heading = {
        rawtext: [{ text: `${clockColour(trial)}${clockText(seconds)}§r   ` }, this.objective],
      };
    }
    this.seconds = seconds;
    this.objectiveKey = objectiveKey;

    let states = "";
    let activity = "";
    for (const survivor of trial.survivors) {
      states += survivor.state + survivor.hookCount;
      activity += trial.killer ? `${activityOf(survivor)}` : `${racePercent(trial, survivor)} `;
    }
    if (states !== this.statesKey) this.forKiller = roster(trial, false);
    if (states !== this.statesKey || activity !== this.activityKey) this.forSurvivors = roster(trial, true);
    this.statesKey = states;
    this.activityKey = activity;
  }
}
