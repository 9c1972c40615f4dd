import { LocationWaypoint, TextPrimitive, world, type Player } from "@minecraft/server";
import { above, distanceSquared, within, type Vec3 } from "../../arena/space";
import { plain, say, type Text } from "../../text/text";
import type { Generator, Role, Trial } from "../../trial/state";
import { attempt, eventually } from "../attempt";
import { menuIcon } from "../ids";
import { raw } from "../raw-message";
import type { Cast } from "./cast";
import type { Scene } from "./scene";

/** A label that shows through walls, to one side only. */
interface Aura {
  /** What it marks. */
  of: { at: Vec3 };
  key: string;
  audience: Role;
  text: Text;
}

interface Lit {
  aura: Aura;
  shape: TextPrimitive;
  at: Vec3;
}

const HEIGHT = 2.6;
const SCALE = 2.5;
/** Lighting one takes five engine calls. */
const MOST_LIT_AT_ONCE = 5;

function aurasOf(trial: Trial): Aura[] {
  const auras: Aura[] = [];
  const add = (audience: Role, of: { at: Vec3 }, key: string, text: Text): number =>
    auras.push({ of, key: audience + key, audience, text });
  trial.survivors.forEach((survivor, index) => {
    const { state, name } = survivor;
    if (state !== "DOWNED" && state !== "HOOKED") return;
    add("survivor", survivor, state + index, say("aura.teammate", plain(name), say(`state.${state}`)));
  });
  if (trial.gatesPowered) {
    for (const gate of trial.gates) {
      const text = say(gate.open ? "aura.exit" : "aura.gate", gate.name);
      for (const audience of ["survivor", "killer"] as const)
        add(audience, gate, gate.name + gate.open, text);
    }
  } else {
    trial.generators.forEach((generator, index) => {
      if (!generator.done) add("killer", generator, `generator${index}`, say("aura.generator"));
    });
  }
  if (trial.killer?.carrying) {
    const { at } = trial.killer;
    // Nearest first, since they are lit a few at a time.
    for (const hook of [...trial.hooks].sort(
      (a, b) => distanceSquared(a.at, at) - distanceSquared(b.at, at),
    )) {
      if (!hook.occupant) add("killer", hook, `hook${trial.hooks.indexOf(hook)}`, say("aura.hook"));
    }
  }
  return auras;
}

/** What each role sees through walls, and the killer's compass. */
export class Auras {
  private readonly lit = new Map<string, Lit>();
  private castVersion = -1;
  private stale = true;
  private compass: { generator: Generator; player: Player; waypoint: LocationWaypoint } | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly cast: Cast,
  ) {}

  /** Something has happened. */
  invalidate(): void {
    this.stale = true;
  }

  upkeep(): void {
    if (this.castVersion !== this.cast.version) {
      this.castVersion = this.cast.version;
      this.stale = true;
      for (const [key, { aura, shape }] of this.lit) {
        const viewers = this.viewers(aura.audience);
        if (viewers.length > 0) shape.visibleTo = viewers;
        else this.putOut(key);
      }
    }
    if (this.stale) this.relight();
    if (this.scene.trial.standing < this.scene.trial.living) this.followCrawlers();
    this.pointCompass();
  }

  close(): void {
    for (const key of [...this.lit.keys()]) eventually("removing an aura", () => this.putOut(key));
    attempt("removing the compass", () => this.dropCompass());
  }

  /** Spectators see what survivors do. */
  private viewers(audience: Role): Player[] {
    return this.cast.attendees
      .filter(({ avatar }) => (avatar?.actor.role ?? "survivor") === audience)
      .map(({ person }) => person.player);
  }

  private relight(): void {
    const audiences = { killer: this.viewers("killer"), survivor: this.viewers("survivor") };
    // An empty list of viewers would show it to everyone.
    const wanted = aurasOf(this.scene.trial).filter(({ audience }) => audiences[audience].length > 0);
    const keys = new Set(wanted.map(({ key }) => key));
    for (const key of [...this.lit.keys()]) if (!keys.has(key)) this.putOut(key);
    const unlit = wanted.filter(({ key }) => !this.lit.has(key));
    const room = unlit.slice(0, MOST_LIT_AT_ONCE).every((aura) => this.light(aura, audiences[aura.audience]));
    this.stale = room && unlit.length > MOST_LIT_AT_ONCE;
  }

  /** Returns whether there was room: all matches share the engine's allowance of shapes. The next event tries again. */
  private light(aura: Aura, viewers: Player[]): boolean {
    const shape = new TextPrimitive(above(aura.of.at, HEIGHT), raw(aura.text));
    shape.visibleTo = viewers;
    shape.scale = SCALE;
    try {
      world.primitiveShapesManager.addText(shape, this.scene.dimension);
    } catch {
      return false;
    }
    this.lit.set(aura.key, { aura, shape, at: aura.of.at });
    return true;
  }

  private followCrawlers(): void {
    for (const lit of this.lit.values()) {
      const { at } = lit.aura.of;
      if (at === lit.at || within(at, lit.at, 1)) continue;
      lit.at = at;
      lit.shape.setLocation({ ...above(at, HEIGHT), dimension: this.scene.dimension });
    }
  }

  private putOut(key: string): void {
    this.lit.get(key)?.shape.remove();
    this.lit.delete(key);
  }

  private pointCompass(): void {
    const { trial, dimension } = this.scene;
    const lead = trial.killer?.compass;
    const generator = lead && trial.tick < lead.until ? lead.generator : undefined;
    const player = generator && this.cast.attendeeOf(trial.killer)?.person.player;
    if (this.compass && (generator !== this.compass.generator || player !== this.compass.player))
      this.dropCompass();
    if (this.compass || !generator || !player) return;
    const texture = { path: menuIcon("waypoint"), iconWidth: 1, iconHeight: 1 };
    const waypoint = new LocationWaypoint(
      { ...above(generator.at, 1), dimension },
      { textureBoundsList: [{ lowerBound: 0, texture }] },
    );
    this.compass = { generator, player, waypoint };
    player.locatorBar.addWaypoint(waypoint);
  }

  private dropCompass(): void {
    if (this.compass?.waypoint.isValid) this.compass.waypoint.remove();
    this.compass = undefined;
  }
}
