import { distance, within, type Vec3 } from "../../arena/space";
import { TICKS_PER_SECOND } from "../../settings/values";
import { isLiving, type SurvivorState } from "../../trial/state";
import type { Bot, Mind } from "../mind";
import type { Plan } from "../paths/planner";
import type { SurvivorView } from "../perception/survivor-view";
import { Chores } from "./chores";
import { Errands, type Errand } from "./errands";
import { Flight } from "./flight";
import { EFFORT_TICKS, Reflexes } from "./reflexes";
import { findCover } from "./refuge";

/** A killer this near is run from, whichever way they face. */
const TOO_CLOSE = 5.5;
/** Nobody hides for longer: a killer who lingers is left to their corner of the map. */
const HIDING_TICKS = 12 * TICKS_PER_SECOND;
const CRAWL_RANGE = 24;

/** Danger first: run if hunted, hide if the killer is near, and otherwise get on with an errand. */
export class SurvivorMind implements Mind {
  private readonly errands: Errands;
  private readonly chores: Chores;
  private readonly flight: Flight;
  private readonly reflexes: Reflexes;
  private state: SurvivorState | undefined;
  private hidingSince: number | undefined;
  private boldUntil = 0;
  private dazzling = false;
  private lookAt = 0;

  constructor(private readonly bot: Bot<SurvivorView>) {
    this.errands = new Errands(bot);
    this.chores = new Chores(bot);
    this.flight = new Flight(bot);
    this.reflexes = new Reflexes(bot);
  }

  tick(now: number): void {
    const { view, feet, skill } = this.bot;
    const { self } = view;
    if (self.state !== this.state) this.changeState(now);
    if (self.check) {
      if (feet.status === "going") feet.halt();
      return this.reflexes.answer(self.check, now);
    }
    if (now < this.lookAt && !this.dazzling) {
      if (this.flight.active) this.flight.react(now);
      else if (!self.crouching) this.chores.arrive(now);
      return;
    }
    view.look();
    if (self.state === "HOOKED" || self.state === "CARRIED") {
      this.lookAt = now + EFFORT_TICKS;
      return this.reflexes.endure();
    }
    // With no heartbeat, nothing can happen in a hurry.
    this.lookAt = now + (view.heartbeat === 0 || self.state === "DOWNED" ? 16 : skill.reaction);
    if (self.state === "DOWNED") this.crawl(now);
    else if (!this.meetDanger(now)) this.work(now);
  }

  private changeState(now: number): void {
    const { view, feet, hands, random } = this.bot;
    const healed = this.state === "INJURED" && view.self.state === "HEALTHY";
    // Bots that start together look in different ticks.
    this.lookAt = this.state === undefined ? now + random.between(0, 7) : now;
    this.state = view.self.state;
    if (!isLiving(view.self)) this.lookAt = Infinity;
    if (healed) return;
    this.chores.drop();
    this.flight.active = this.dazzling = false;
    this.hidingSince = undefined;
    feet.halt();
    hands.crouch(false);
    hands.hold("role");
  }

  private work(now: number): void {
    const errand = this.errands.choose(now, this.chores.errand);
    if (errand) this.run(errand, now);
  }

  private run(errand: Errand, now: number): void {
    const { view, feet, skill } = this.bot;
    // Sprinting leaves marks for a killer who is near enough to come across them.
    const sneaking = skill.stealthy && view.heartbeat >= 2 && !view.killerIsCarrying;
    feet.gait =
      view.self.state === "DOWNED" || (sneaking && !errand.urgent && errand.kind !== "hatch")
        ? "walk"
        : "sprint";
    if (this.chores.pursue(errand, now)) return;
    this.errands.shun(errand, now);
    this.chores.drop();
  }

  /** Says whether danger has taken this turn. */
  private meetDanger(now: number): boolean {
    const { view, skill } = this.bot;
    const { self, killer } = view;
    const { flight } = this;
    const wasDazzling = this.dazzling;
    this.dazzling = (wasDazzling || self.loot === "flashlight") && this.reflexes.dazzle(now);
    if (this.dazzling) {
      this.chores.drop();
      return true;
    }
    if (view.heartbeat === 0 && !flight.active && this.hidingSince === undefined && killer?.tick !== now)
      return false;

    const dash = this.dashForIt(now);
    if (dash) {
      flight.active = false;
      this.hidingSince = undefined;
      this.run(dash, now);
      return true;
    }
    if (flight.active && killer) flight.decide(now, killer);
    if (flight.active) return true;
    const away = killer?.tick === now ? distance(self.at, killer.at) : Infinity;
    const hunted = killer?.tick === now && !view.killerIsCarrying && (away < TOO_CLOSE || killer.facing);
    if (hunted || (killer && now - view.startledAt < skill.reaction)) {
      this.chores.drop();
      this.hidingSince = undefined;
      flight.begin(now);
      return true;
    }
    return this.hide(now, away);
  }

  /** An errand that is worth finishing with the killer at hand: a way out that is nearer than they are, or a last-moment rescue. */
  private dashForIt(now: number): Errand | undefined {
    const { view } = this.bot;
    const { self, killer } = view;
    const current = this.chores.errand;
    if (!view.hatch && !view.gatesPowered && !current?.urgent) return undefined;
    const errand = this.errands.choose(now, current);
    if (!errand || (errand.kind !== "hatch" && !errand.urgent)) return undefined;
    if (!killer || now - killer.tick > 40 || errand.kind === "gate") return errand;
    const mine = distance(self.at, errand.at);
    if (errand.kind === "unhook")
      return mine < 5 || (!this.flight.active && self.state === "HEALTHY") ? errand : undefined;
    return mine < distance(killer.at, errand.at) + (self.state === "HEALTHY" ? 6 : 0) ? errand : undefined;
  }

  private hide(now: number, away: number): boolean {
    const { view, feet, hands, skill } = this.bot;
    const { self, killer } = view;
    // A killer who is in plain sight and minding other business needs no hiding from.
    const near = view.heartbeat >= 2 && !view.killerIsCarrying && (away === Infinity || away < 10);
    if (this.hidingSince === undefined) {
      const nearlyDone = self.work?.kind === "repair" && self.work.target.progress > 0.94;
      if (!near || !skill.stealthy || nearlyDone || now < this.boldUntil) return false;
      this.hidingSince = now;
      const fresh = killer && now - killer.tick < 5 * TICKS_PER_SECOND;
      // A killer who has not been seen is most likely making for whatever the bot was working on.
      feet.plan(this.takeCover(fresh ? killer.at : ((self.work && this.chores.errand?.at) ?? self.at)));
      feet.gait = "walk";
      hands.crouch(false);
      hands.hold("role");
      this.chores.drop();
      return true;
    }
    const hidden = now - this.hidingSince;
    if (
      hidden > HIDING_TICKS ||
      view.heartbeat === 0 ||
      (view.heartbeat === 1 && hidden > 60) ||
      view.killerIsCarrying
    ) {
      this.boldUntil = now + (hidden > HIDING_TICKS ? HIDING_TICKS : 20);
      this.hidingSince = undefined;
      return false;
    }
    if (feet.status !== "going") hands.crouch(true);
    return true;
  }

  private *takeCover(watcher: Vec3): Plan {
    const { feet } = this.bot;
    const from = feet.standing();
    const plannedAt = feet.origin;
    if (from) feet.follow(yield* findCover(this.bot, from, watcher), plannedAt);
    else feet.halt("lost");
  }

  /** Towards a way out if one is near, else towards a teammate. Whoever is being helped lies still. */
  private crawl(now: number): void {
    const { view, feet } = this.bot;
    const { at } = view.self;
    const gate = view.gates.find((one) => one.open && within(at, one.at, CRAWL_RANGE));
    const helper = view.teammates.find(
      (mate) => now - mate.seenAt < 40 && (mate.state === "HEALTHY" || mate.state === "INJURED"),
    );
    if (view.hatch) this.run({ kind: "hatch", about: view.hatch, at: view.hatch }, now);
    else if (gate) this.run({ kind: "leave", about: gate, at: gate.at }, now);
    else if (helper?.at && !within(at, helper.at, 6) && feet.status !== "going") {
      feet.gait = "walk";
      feet.goTo(helper.at, 2);
    } else if (!helper?.at || within(at, helper.at, 6)) feet.halt();
  }
}
