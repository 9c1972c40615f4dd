import { canSwing, swing } from "./attacks";
import { bodyInReach, makeEffort, pickUp, putDown } from "./carry";
import { mayGiveUp } from "./downed";
import { canOpen } from "./gates";
import { canJoinRepair, canKick, kick } from "./generators";
import { closeHatch } from "./hatch";
import { holdsUsefulMedkit, openMedkit, takesHealer } from "./healing";
import { hangOnHook, hasTry, STRUGGLE_STAGE, trySelfUnhook } from "./hooks";
import { beginBreaking, dropPallet } from "./pallets";
import { nearestProp, nearestSurvivor, REACH } from "./reach";
import { isOccupied, type Actor, type Killer, type Survivor, type SurvivorState, type Trial } from "./state";
import { die, escape, switchFlashlight } from "./transitions";
import { beginVault, canVaultWindow, isAtGap } from "./vaults";

/** `hold` is a crouch that is kept up. */
export type Input = "hold" | "use" | "swing" | "jump" | "doubleCrouch";

export type Action =
  | "readyMedkit"
  | "unhook"
  | "heal"
  | "openGate"
  | "repair"
  | "search"
  | "dropPallet"
  | "vaultPallet"
  | "vaultWindow"
  | "enterHatch"
  | "medkit"
  | "flashlight"
  | "giveUp"
  | "wiggle"
  | "selfUnhook"
  | "struggle"
  | "attack"
  | "pickUp"
  | "breakPallet"
  | "climbWindow"
  | "hang"
  | "closeHatch"
  | "kick"
  | "putDown";

/** Who a control is for: the killer, or a survivor in one of these states. */
type Who = "killer" | readonly SurvivorState[];

export interface Control {
  action: Action;
  who: Who;
  inputs: readonly Input[];
  /** What the action would be done to, if it is available. */
  find(trial: Trial, actor: Actor): unknown;
  perform(trial: Trial, actor: Actor, target: unknown): void;
}

function control<A extends Actor, Target>(
  action: Action,
  who: A extends Killer ? "killer" : readonly SurvivorState[],
  inputs: readonly Input[],
  find: (trial: Trial, actor: A) => Target | false | undefined,
  perform: (trial: Trial, actor: A, target: Target) => void,
): Control {
  return { action, who, inputs, find, perform };
}

const STANDING: readonly SurvivorState[] = ["HEALTHY", "INJURED"];
const EFFORT: readonly Input[] = ["jump", "swing", "use"];

/** Maps state and input to action; the first that is available wins. The HUD's prompts and the docs come from it. */
export const CONTROLS: readonly Control[] = [
  control(
    "readyMedkit",
    STANDING,
    ["hold"],
    (_, self: Survivor) => holdsUsefulMedkit(self),
    (_, self) => (self.work = { kind: "medkit", from: undefined, progress: 0 }),
  ),
  control(
    "unhook",
    STANDING,
    ["hold"],
    (trial, self: Survivor) => nearestSurvivor(trial, self, REACH, ({ state }) => state === "HOOKED"),
    (_, self, target) => (self.work = { kind: "unhook", target, progress: 0 }),
  ),
  control(
    "heal",
    STANDING,
    ["hold"],
    (trial, self: Survivor) => nearestSurvivor(trial, self, REACH, (other) => takesHealer(trial, other)),
    (_, self, target) => (self.work = { kind: "heal", target }),
  ),
  control(
    "openGate",
    STANDING,
    ["hold"],
    (trial, self: Survivor) => nearestProp(trial, self, "gate", (gate) => canOpen(trial, gate)),
    (_, self, target) => (self.work = { kind: "gate", target }),
  ),
  control(
    "repair",
    STANDING,
    ["hold"],
    (trial, self: Survivor) =>
      nearestProp(trial, self, "generator", (generator) => canJoinRepair(trial, self, generator)),
    (_, self, target) => (self.work = { kind: "repair", target }),
  ),
  control(
    "search",
    STANDING,
    ["hold"],
    (trial, self: Survivor) => nearestProp(trial, self, "chest", ({ loot }) => loot !== undefined),
    (_, self, target) => (self.work = { kind: "search", target }),
  ),

  control(
    "dropPallet",
    STANDING,
    ["use"],
    (trial, self: Survivor) =>
      nearestProp(trial, self, "pallet", (pallet) => pallet.state === "up" && isAtGap(self, pallet)),
    dropPallet,
  ),
  control(
    "vaultPallet",
    STANDING,
    ["use"],
    (trial, self: Survivor) =>
      nearestProp(trial, self, "pallet", (pallet) => pallet.state === "dropped" && isAtGap(self, pallet)),
    beginVault,
  ),
  control(
    "vaultWindow",
    STANDING,
    ["use"],
    (trial, self: Survivor) =>
      nearestProp(trial, self, "window", (window) => canVaultWindow(trial, self, window)),
    beginVault,
  ),
  control(
    "enterHatch",
    STANDING,
    ["use"],
    (trial, self: Survivor) => nearestProp(trial, self, "hatch", ({ state }) => state === "open"),
    (trial, self) => escape(trial, self, "hatch"),
  ),
  control(
    "medkit",
    STANDING,
    ["use"],
    (_, self: Survivor) =>
      self.crouching &&
      holdsUsefulMedkit(self) &&
      !self.check &&
      !(self.work?.kind === "medkit" && self.work.from),
    (_, self) => openMedkit(self),
  ),
  control(
    "flashlight",
    STANDING,
    ["use"],
    (_, self: Survivor) => self.held === "flashlight" && self.loot === "flashlight",
    (trial, self) => switchFlashlight(trial, self, !self.shining),
  ),

  control(
    "giveUp",
    ["DOWNED"],
    ["use"],
    (trial, self: Survivor) => self.held === "lastResort" && mayGiveUp(trial, self),
    (trial, self) => die(trial, self, "gaveUp"),
  ),
  control("wiggle", ["CARRIED"], EFFORT, (_, self: Survivor) => self, makeEffort),
  control(
    "selfUnhook",
    ["HOOKED"],
    ["use"],
    (_, self: Survivor) => self.held === "lastResort" && hasTry(self),
    trySelfUnhook,
  ),
  control(
    "struggle",
    ["HOOKED"],
    EFFORT,
    (_, self: Survivor) => self.hookCount === STRUGGLE_STAGE,
    makeEffort,
  ),

  control("attack", "killer", ["swing"], canSwing, swing),
  control("pickUp", "killer", ["use", "doubleCrouch"], bodyInReach, pickUp),
  control(
    "breakPallet",
    "killer",
    ["use"],
    (trial, self: Killer) =>
      nearestProp(trial, self, "pallet", (pallet) => pallet.state === "dropped" && isAtGap(self, pallet)),
    beginBreaking,
  ),
  control(
    "climbWindow",
    "killer",
    ["use"],
    (trial, self: Killer) =>
      !self.carrying && nearestProp(trial, self, "window", (window) => canVaultWindow(trial, self, window)),
    beginVault,
  ),
  control(
    "hang",
    "killer",
    ["use"],
    (trial, self: Killer) => self.carrying && nearestProp(trial, self, "hook", ({ occupant }) => !occupant),
    (trial, self, hook) => self.carrying && hangOnHook(trial, self.carrying, hook),
  ),
  control(
    "closeHatch",
    "killer",
    ["use"],
    (trial, self: Killer) => nearestProp(trial, self, "hatch", ({ state }) => state === "open"),
    (trial, _, hatch) => closeHatch(trial, hatch),
  ),
  control(
    "kick",
    "killer",
    ["use"],
    (trial, self: Killer) =>
      !self.carrying && nearestProp(trial, self, "generator", (generator) => canKick(trial, generator)),
    (trial, _, generator) => kick(trial, generator),
  ),
  control(
    "putDown",
    "killer",
    ["doubleCrouch"],
    (_, self: Killer) => self.carrying,
    (trial, _, survivor) => putDown(trial, survivor),
  ),
];

const controlsByUser = new Map<string, readonly Control[]>();

function controlsFor(trial: Trial, actor: Actor, input: Input): readonly Control[] {
  if (actor.role === "killer" ? isOccupied(trial, actor) : actor.vault) return [];
  const user = actor.role === "killer" ? "killer" : actor.state;
  let controls = controlsByUser.get(user + input);
  if (!controls) {
    const isFor = (who: Who): boolean =>
      user === "killer" ? who === user : who !== "killer" && who.includes(user);
    controls = CONTROLS.filter(({ who, inputs }) => isFor(who) && inputs.includes(input));
    controlsByUser.set(user + input, controls);
  }
  return controls;
}

/** What an input would do now. */
export function actionFor(trial: Trial, actor: Actor, input: Input): Action | undefined {
  return controlsFor(trial, actor, input).find((candidate) => candidate.find(trial, actor))?.action;
}

export function act(trial: Trial, actor: Actor, input: Input): void {
  for (const candidate of controlsFor(trial, actor, input)) {
    const target = candidate.find(trial, actor);
    if (target) return candidate.perform(trial, actor, target);
  }
}
