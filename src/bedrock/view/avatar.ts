import { GameMode, InputPermissionCategory, type Player } from "@minecraft/server";
import { contains, within, YAW, type Vec3 } from "../../arena/space";
import { TRACKING_TICKS } from "../../trial/chase";
import type { Intent } from "../../trial/intents";
import { paceOf } from "../../trial/pace";
import { isPinned, isStanding, type Actor } from "../../trial/state";
import type { PlayerInput } from "../input/player-input";
import { setKit, type Kit } from "../safekeeping/kit";
import { travel } from "../world/travel";
import { Checks } from "./checks/checks";
import { heldIn, kitKey, kitOf, ROLE_SLOT } from "./kit";
import { Legs } from "./legs";
import { perchOf } from "./perch";
import { Pose } from "./pose";
import type { Scene } from "./scene";
import { Seat } from "./seat";

/** A button that is still held this long after it did something counts as pressed anew. */
const SPENT_USE_TICKS = 45;
/** Long enough to scroll past empty slots. */
const EMPTY_HAND_TICKS = 15;

/** A player's own body while they play an actor: it turns their input into intents, and obeys the rules' state. */
export class Avatar {
  /** The rules have moved the actor, and the player must follow. */
  moved = false;
  private readonly legs: Legs;
  private readonly pose: Pose;
  private readonly checks: Checks | undefined;
  private seat: Seat | undefined;
  private readonly pending: Intent[] = [];
  private kit: string | undefined;
  private hotbar: Kit["hotbar"] = [];
  private slot = ROLE_SLOT;
  private selectedAt = 0;
  /** Where they last stood on something. */
  private footing: Vec3;
  private wasStill = true;
  private crossed = false;
  private crouchEvents = 0;
  private useSpentUntil = 0;

  constructor(
    private readonly scene: Scene,
    private readonly player: Player,
    readonly actor: Actor,
    private readonly actorOf: (entityId: string) => Actor | undefined,
  ) {
    const { killerSpawns, survivorSpawns } = scene.trial.layout;
    const spawn = [...killerSpawns, ...survivorSpawns].find(({ at }) => at === actor.at);
    this.footing = actor.at;
    this.legs = new Legs(player);
    this.pose = new Pose(player, actor);
    this.checks =
      actor.role === "survivor"
        ? new Checks(player, actor, (intent) => this.pending.push(intent))
        : undefined;
    travel(player, actor.at, scene.dimension, YAW[spawn?.facing ?? "south"]);
    player.setGameMode(GameMode.Adventure);
    player.nameplateRenderDistance = 0;
    player.selectedSlotIndex = ROLE_SLOT;
  }

  /** Whether the hotbar is a skill check's, so that no slot holds the menu. */
  get inHotbarCheck(): boolean {
    return this.checks?.current?.presenter === "hotbar";
  }

  input(input: PlayerInput): void {
    const { actor, pending, checks } = this;
    if (input.kind === "crossed") this.crossed = true;
    if (this.wasStill) return;
    switch (input.kind) {
      case "select":
      case "use":
        if (checks?.current && this.inHotbarCheck) {
          if (input.kind === "use") checks.answer(checks.current, input.slot);
          return;
        }
        this.hold(input.slot);
        if (input.kind === "select") return;
        if (!input.again) this.useSpentUntil = 0;
        if (this.scene.trial.tick >= this.useSpentUntil) pending.push({ kind: "use", actor });
        return;
      case "swing":
      case "jump":
        pending.push({ kind: input.kind, actor });
        return;
      case "crouch":
        pending.push({ kind: "crouch", actor, down: input.down });
        this.crouchEvents++;
        return;
      case "hit": {
        const target = this.actorOf(input.entityId);
        // A blow at a prop is still a swing, which the engine may not report.
        pending.push(
          target && actor.role === "killer" ? { kind: "hit", actor, target } : { kind: "swing", actor },
        );
        return;
      }
      case "crossed":
        return;
    }
  }

  sense(intents: Intent[], still: boolean): void {
    const { actor, player, pending } = this;
    if (this.crossed) this.comeBack();
    if (still !== this.wasStill) {
      this.wasStill = still;
      pending.length = 0;
      if (!still) this.resume();
    }
    if (still) return;
    // Events come grouped by type, so two in one tick do not say which was last.
    if (this.crouchEvents > 1) pending.push({ kind: "crouch", actor, down: player.isSneaking });
    this.crouchEvents = 0;
    if (pending.length > 0) intents.push(...pending.splice(0));
    if (isPinned(actor)) return;
    const { trial } = this.scene;
    const at = player.location;
    if (!contains(trial.layout.bounds, at)) {
      actor.at = this.footing;
      this.moved = true;
      return;
    }
    // The same height two ticks running is a floor.
    if (at.y === actor.at.y) this.footing = at;
    // Only survivors' sprinting matters, and only to the rules' next look at tracks.
    if (actor.role === "survivor" && (trial.tick + 1) % TRACKING_TICKS === 0) {
      actor.sprinting = (at.x !== actor.at.x || at.z !== actor.at.z) && player.isSprinting;
    }
    actor.at = at;
  }

  show(now: number, upkeep: boolean, still: boolean): void {
    const { actor, checks } = this;
    if (actor.role === "survivor") {
      if (actor.check || checks?.current) checks?.update();
      if (this.seat || (upkeep && isPinned(actor))) this.sit(upkeep);
    }
    if (this.moved) {
      this.moved = false;
      if (!this.seat) this.player.teleport(actor.at);
    }
    if (upkeep) this.dress(now, still);
    this.legs.keepPace(still ? 0 : paceOf(this.scene.trial, actor));
  }

  /** Their use has done something that its repeats would undo, such as vaulting back towards the killer. */
  spendUse(): void {
    this.useSpentUntil = this.scene.trial.tick + SPENT_USE_TICKS;
  }

  /** Lets go of what is not the player's own: their seat, and their check. */
  detach(): void {
    try {
      this.checks?.close();
    } finally {
      this.seat?.release();
    }
  }

  /** Undoes what would hinder a spectator. */
  retire(now: number): void {
    this.detach();
    this.pose.keepUp(now);
    this.legs.free();
    setKit(this.player, { hotbar: [] });
  }

  private hold(slot: number): void {
    if (slot !== this.slot) this.selectedAt = this.scene.trial.tick;
    this.slot = slot;
    this.pending.push({ kind: "hold", actor: this.actor, held: heldIn(this.actor, slot) });
  }

  private comeBack(): void {
    const { player, scene } = this;
    this.crossed = false;
    if (player.dimension.id !== scene.dimension.id) travel(player, this.actor.at, scene.dimension);
  }

  /** Play goes on from exactly where it stopped, with the buttons as they are now. */
  private resume(): void {
    const { actor, player } = this;
    if (!this.seat && !within(player.location, actor.at, 0.25)) player.teleport(actor.at);
    this.pending.push({ kind: "crouch", actor, down: player.isSneaking });
    this.hold(player.selectedSlotIndex);
  }

  private sit(check: boolean): void {
    const { actor, scene } = this;
    const perch = actor.role === "survivor" && perchOf(scene, actor);
    if (perch) return (this.seat ??= new Seat(scene, this.player)).holdAt(perch, check);
    this.seat?.release();
    this.seat = undefined;
  }

  private dress(now: number, still: boolean): void {
    const { actor, legs } = this;
    const standing = actor.role === "killer" || isStanding(actor);
    legs.allow(
      InputPermissionCategory.Jump,
      this.scene.trial.layout.jumping && standing && !still && paceOf(this.scene.trial, actor) > 0,
    );
    legs.allow(InputPermissionCategory.Dismount, !this.seat);
    this.pose.keepUp(now);
    const key = kitKey(actor);
    if (key !== this.kit) this.equip(key, standing);
    // An empty hand raises no use event, and shows no touch button.
    else if (!this.hotbar[this.slot] && this.scene.trial.tick - this.selectedAt >= EMPTY_HAND_TICKS)
      this.takeRoleItem();
  }

  private equip(key: string, standing: boolean): void {
    const kit = kitOf(this.actor);
    this.kit = key;
    this.hotbar = kit.hotbar;
    setKit(this.player, kit);
    if (this.inHotbarCheck) return;
    // Struggling by use must never spend a try, or give up, because of what was in the hand before.
    if (standing && kit.hotbar[this.slot]) this.hold(this.slot);
    else this.takeRoleItem();
  }

  private takeRoleItem(): void {
    this.player.selectedSlotIndex = ROLE_SLOT;
    this.hold(ROLE_SLOT);
  }
}
