import type { Vec3 } from "../../arena/space";
import { isLiving, type Actor } from "../../trial/state";
import type { People } from "../lobby/people";
import { Attendee } from "./attendee";
import type { Company } from "./avatar";
import { Body } from "./body";
import type { HudBoard } from "./hud-board";
import type { Scene } from "./scene";

const SOUTH: Vec3 = { x: 0, y: 0, z: 1 };

/** Keeps who is in the arena in step with the match: each member as player or spectator, and a body for the rest. */
export class Cast implements Company {
  attendees: Attendee[] = [];
  bodies: Body[] = [];
  /** Counts arrivals and departures, for whatever holds a list of viewers. */
  version = 0;
  /** Set when anyone has pressed or answered anything, or gone, for whoever collects it to clear. */
  stirred = false;
  private settledVersion = -1;

  constructor(
    private readonly scene: Scene,
    private readonly people: People,
    private readonly board: HudBoard,
  ) {}

  attendeeOf(actor: Actor | undefined): Attendee | undefined {
    const { attendees } = this;
    if (!actor) return undefined;
    for (let i = 0; i < attendees.length; i++) {
      const attendee = attendees[i] as Attendee;
      if (attendee.person.id === actor.id) return this.scene.match.actorOf(actor.id) && attendee;
    }
    return undefined;
  }

  bodyOf(actor: Actor | undefined): Body | undefined {
    return this.bodies.find((body) => body.actor === actor);
  }

  actorOf(entityId: string): Actor | undefined {
    return this.scene.match.actorOf(entityId) ?? this.bodies.find(({ id }) => id === entityId)?.actor;
  }

  gazeOf(actor: Actor): Vec3 {
    return this.attendeeOf(actor)?.person.player.getViewDirection() ?? SOUTH;
  }

  /** Someone has died or escaped. */
  unsettle(): void {
    this.settledVersion = -1;
  }

  /** Makes one change that is due, since each is dear. Returns whether there was none. */
  settle(now: number): boolean {
    const { castVersion } = this.scene.match;
    if (this.settledVersion === castVersion) return true;
    if (this.settleBodies() || this.settlePeople(now)) {
      this.version++;
      return false;
    }
    this.settledVersion = castVersion;
    return true;
  }

  private settleBodies(): boolean {
    const { match, trial } = this.scene;
    const needsBody = (actor: Actor): boolean =>
      match.driverOf(actor) !== "person" &&
      (actor.role === "killer" ? !trial.outcome || !!this.bodyOf(actor) : isLiving(actor));
    for (const body of this.bodies.filter(({ actor }) => !needsBody(actor))) body.remove();
    this.bodies = this.bodies.filter(({ actor }) => needsBody(actor));
    const bare = trial.actors.find((actor) => needsBody(actor) && !this.bodyOf(actor));
    if (bare) this.bodies.push(new Body(this.scene, bare));
    return bare !== undefined;
  }

  private settlePeople(now: number): boolean {
    const { match } = this.scene;
    const out = this.attendees.find(
      ({ avatar }) => avatar?.actor.role === "survivor" && !isLiving(avatar.actor),
    );
    if (out) {
      out.retire(now);
      return true;
    }
    const person = match.lobby.members
      .map(({ id }) => this.people.get(id))
      .find((member) => member && !member.presence);
    if (!person) return false;
    const attendee: Attendee = new Attendee(this.scene, this.board, person, () => {
      this.attendees = this.attendees.filter((other) => other !== attendee);
      this.version++;
      this.stirred = true;
    });
    this.attendees = [...this.attendees, attendee];
    attendee.enter(match.actorOf(person.id), this);
    return true;
  }
}
