import type { Vec3 } from "../../arena/space";
import type { MatchView } from "../../session/stage";
import { TICKS_PER_SECOND } from "../../settings/values";
import type { Intent } from "../../trial/intents";
import { isLiving, type Actor, type TrialEvent } from "../../trial/state";
import { attempt } from "../attempt";
import type { People } from "../lobby/people";
import type { BlockChanges } from "../world/block-journal";
import { Ambience } from "./ambience";
import { Auras } from "./auras";
import { BossBar } from "./boss-bar";
import { Cast } from "./cast";
import { Cues } from "./cues";
import { HudBoard } from "./hud-board";
import { Props } from "./props";
import { UPKEEP_TICKS, type Scene } from "./scene";

const PROPS_PER_TICK = 6;

/** One match in the world. It owns the entities and blocks that it places, and `close` takes them all away. */
export class ArenaView implements MatchView {
  private readonly props: Props;
  private readonly board: HudBoard;
  private readonly cast: Cast;
  private readonly auras: Auras;
  private readonly bossBar: BossBar;
  private readonly cues: Cues;
  private ambience: Ambience | undefined;
  private propsPlaced = false;
  /** Ticks shown. Unlike the trial's, they go on in a pause. */
  private now = 0;

  constructor(
    private readonly scene: Scene,
    people: People,
    private readonly blocks: BlockChanges,
  ) {
    this.props = new Props(scene, blocks);
    this.board = new HudBoard(scene.trial);
    this.cast = new Cast(scene, people, this.board);
    this.auras = new Auras(scene, this.cast);
    this.bossBar = new BossBar(scene);
    this.cues = new Cues(scene, this.cast);
  }

  setUp(): boolean {
    this.propsPlaced ||= this.props.placeSome(PROPS_PER_TICK);
    if (!this.propsPlaced) return false;
    const settled = this.cast.settle(this.now);
    this.showCast(true, true, true);
    if (!settled) return false;
    this.ambience = new Ambience(this.scene, this.cast);
    this.bossBar.update();
    this.cues.begin();
    return true;
  }

  sense(intents: Intent[]): void {
    const { frozen } = this.scene.match;
    for (const { avatar } of this.cast.attendees) avatar?.sense(intents, frozen);
  }

  gazeOf(actor: Actor): Vec3 {
    return this.cast.gazeOf(actor);
  }

  show(events: readonly TrialEvent[]): void {
    const { match, trial } = this.scene;
    const { frozen } = match;
    const now = ++this.now;
    const due = now % UPKEEP_TICKS === 0;
    const changed = events.length > 0 && this.react(events);
    const settled = this.cast.settle(now);
    this.showCast(due || changed || !settled, due, frozen);
    if (!frozen && trial.tick % UPKEEP_TICKS === 0) this.ambience?.upkeep();
    if (!due) return;
    this.props.upkeep();
    this.auras.upkeep();
    for (const { actorId, title, subtitle } of match.card.takeBanners()) {
      this.cast.attendeeOf(match.actorOf(actorId))?.announce(title, subtitle, 60);
    }
    if (now % TICKS_PER_SECOND !== 0) return;
    this.bossBar.update();
    this.props.mendNext();
  }

  close(): void {
    for (const attendee of this.cast.attendees) attempt("leaving an arena", () => attendee.detach());
    this.auras.close();
    this.scene.site.close();
    this.blocks.undoAll();
  }

  /** Returns whether anything happened besides someone moving. */
  private react(events: readonly TrialEvent[]): boolean {
    let changed = false;
    for (const event of events) {
      if (event.kind === "placed") {
        const avatar = this.cast.attendeeOf(event.actor)?.avatar;
        if (avatar) avatar.moved = true;
        continue;
      }
      changed = true;
      if (event.kind === "stateChanged" && !isLiving(event.survivor)) this.cast.unsettle();
      this.cues.play(event);
    }
    if (!changed) return false;
    this.props.updateAll();
    this.auras.invalidate();
    return true;
  }

  /** Bodies follow the rules at once. Screens wait for their turn, so that nothing is sent too often. */
  private showCast(dress: boolean, screens: boolean, still: boolean): void {
    const { now, cast } = this;
    if (screens) this.board.update();
    for (const body of cast.bodies) body.show(dress);
    for (const attendee of cast.attendees) {
      attendee.avatar?.show(now, dress, still);
      if (screens) attendee.upkeep(now, still);
    }
  }
}
