import { playersOf, type Lobby, type Member } from "../lobby/lobby";
import { castRace, castRoles, fewestPlayers, type Lineup } from "../lobby/roles";
import type { Progress } from "../progress/progress";
import { SETTINGS, type Settings } from "../settings/table";
import { resolveSettings, secondsOf, ticksOf, TICKS_PER_SECOND } from "../settings/values";
import type { WorldSettings } from "../settings/world-settings";
import { lines, say, type Text } from "../text/text";
import { Match } from "./match";
import { buildingStatus, waitingStatus, type Booking, type Phase, type PhaseOf } from "./phases";
import { RaceInvitation } from "./race-invitation";
import { cueFor, headline, resultLines, seriesLines, subtitle } from "./results";
import { Series } from "./series";
import type { Stage, VenueStatus } from "./stage";

export const RESULTS_TICKS = 100;
/** With the default countdown, quick play starts 25 s after it has enough players. */
const QUICK_WAIT_TICKS = 300;
const OWNER_PAUSES = 2;
const OWNER_PAUSE_TICKS = 2400;
const STATUS_TICKS = 10;

export interface Services {
  stage: Stage;
  settings: WorldSettings;
  progress: Progress;
}

/** One lobby's way through Waiting, Countdown, Preparing, Playing and Results. A method that refuses returns why. */
export class GameSession {
  phase: Phase = { kind: "waiting", quickTicksLeft: undefined };
  invitation: RaceInvitation | undefined;
  private readonly stage: Stage;
  private quick = false;
  private age = 0;

  constructor(
    readonly lobby: Lobby,
    private readonly services: Services,
  ) {
    this.stage = services.stage;
  }

  get match(): Match | undefined {
    return "match" in this.phase ? this.phase.match : undefined;
  }

  /** Whether its members have left the lobby place. */
  get inArena(): boolean {
    return (
      this.match !== undefined || ("booking" in this.phase && Boolean(this.phase.booking.series?.played))
    );
  }

  /** What a match would be played with if it began now. */
  get settings(): Settings {
    return resolveSettings(this.services.settings.overrides, this.lobby.overrides);
  }

  tell(text: Text): void {
    for (const { id } of this.lobby.members) this.stage.tell(id, text);
  }

  /** Quick play: start by itself once there are enough players. */
  hurry(): void {
    this.quick = true;
  }

  start(): Text | undefined {
    return this.phase.kind === "waiting" ? this.beginCountdown(false) : say("session.under-way");
  }

  inviteToRace(): Text | undefined {
    if (this.phase.kind !== "waiting" || this.invitation) return say("session.under-way");
    this.invitation = new RaceInvitation();
    return undefined;
  }

  /** An operator's pause is not counted, and lasts until it is lifted. */
  pause(byOperator: boolean): Text | undefined {
    const { phase } = this;
    if (phase.kind !== "playing") return say("session.not-playing");
    if (phase.match.frozen) return say("session.already-paused");
    if (!byOperator && phase.pausesLeft === 0) return say("session.no-pauses", OWNER_PAUSES);
    if (!byOperator) phase.pausesLeft--;
    phase.match.pause(byOperator ? Infinity : OWNER_PAUSE_TICKS);
    this.tell(say("session.paused"));
    return undefined;
  }

  resume(): Text | undefined {
    const { match } = this;
    if (match?.pauseTicksLeft === undefined) return say("session.not-paused");
    match.pauseTicksLeft = undefined;
    this.tell(say("session.resumed"));
    return undefined;
  }

  /** Ends whatever is under way. A match still gets its results, which are never cut short. */
  stop(): Text | undefined {
    const { phase } = this;
    if (phase.kind === "playing") {
      phase.match.stop();
      if (phase.booking.series) phase.booking.series.ticksLeft = 0;
    } else if (phase.kind === "results" && !phase.final) {
      phase.final = true;
    } else if (phase.kind === "countdown" || phase.kind === "preparing" || this.quick || this.invitation) {
      this.callOff(say("session.called-off"));
    } else {
      return say("session.not-playing");
    }
    return undefined;
  }

  /** Lets go of the match and the arena, in any phase and after any fault. It moves nobody. */
  close(): void {
    const { phase, match } = this;
    this.phase = { kind: "stopped" };
    try {
      match?.view.close();
    } finally {
      if ("booking" in phase) phase.booking.venue.release();
    }
  }

  tick(): void {
    const { phase } = this;
    this.age++;
    switch (phase.kind) {
      case "waiting":
        return this.wait(phase);
      case "countdown":
        return this.countDown(phase);
      case "preparing":
        return this.prepare(phase);
      case "playing":
        return this.play(phase);
      case "results":
        return this.showResults(phase);
      case "stopped":
        return;
    }
  }

  private entrants(): Member[] {
    return this.invitation?.racersAmong(this.lobby.members) ?? playersOf(this.lobby);
  }

  private fewest(rules?: Settings): number {
    const bots = (rules ?? this.lobby.overrides)["bots.fill"] ?? this.services.settings.values["bots.fill"];
    return this.invitation ? 1 : fewestPlayers(bots);
  }

  private showStatus(status: Text): void {
    const text = lines([say("status.lobby", this.lobby.name), status]);
    for (const { id } of this.lobby.members) this.stage.showStatus(id, text);
  }

  private wait(phase: PhaseOf<"waiting">): void {
    const players = this.entrants();
    const enough = players.length >= this.fewest();
    phase.quickTicksLeft = this.quick && enough ? (phase.quickTicksLeft ?? QUICK_WAIT_TICKS) - 1 : undefined;
    const hurried = phase.quickTicksLeft !== undefined && phase.quickTicksLeft <= 0;
    const due =
      this.invitation?.closes(this.lobby.members) ??
      (hurried || (enough && players.every(({ ready }) => ready)));
    const refusal = due && this.beginCountdown(!hurried && !this.invitation);
    if (refusal) return this.callOff(refusal);
    if (this.age % STATUS_TICKS !== 1) return;
    this.showStatus(
      this.invitation
        ? say("status.race", players.length)
        : waitingStatus(players, this.fewest(), phase.quickTicksLeft),
    );
  }

  private beginCountdown(byConsent: boolean): Text | undefined {
    if (this.entrants().length < this.fewest()) return say("session.too-few", this.fewest());
    const refusal = this.invitation ? undefined : this.stage.refusalToPlay(this.lobby);
    if (refusal) return refusal;
    this.phase = { kind: "countdown", ticksLeft: ticksOf(this.settings["match.countdown"]), byConsent };
    return undefined;
  }

  private countDown(phase: PhaseOf<"countdown">): void {
    const cast = this.entrants();
    if (cast.length < this.fewest() || (phase.byConsent && !cast.some(({ ready }) => ready))) {
      this.tell(say("session.cancelled"));
      this.phase = { kind: "waiting", quickTicksLeft: undefined };
      return;
    }
    if (phase.ticksLeft % TICKS_PER_SECOND === 0) {
      const seconds = secondsOf(phase.ticksLeft);
      this.showStatus(say("status.countdown", seconds));
      for (const { id } of seconds <= 5 ? this.lobby.members : [])
        this.stage.announce(id, seconds, "", "countdown");
    }
    if (--phase.ticksLeft > 0) return;
    const rules = this.settings;
    const race = this.invitation !== undefined;
    const series = rules["series.rounds"] > 1 && !race ? new Series(rules) : undefined;
    this.beginPreparing({
      rules,
      series,
      race,
      venue: this.stage.reserve(this.lobby, rules, this.stage.seed(), race),
    });
  }

  private beginPreparing(booking: Booking): void {
    const cast = this.entrants();
    this.phase = { kind: "preparing", booking, cast, match: undefined, queued: false };
  }

  private prepare(phase: PhaseOf<"preparing">): void {
    const { booking, match } = phase;
    if (match) {
      if (match.view.setUp()) this.phase = { kind: "playing", booking, match, pausesLeft: OWNER_PAUSES };
      return;
    }
    phase.cast = phase.cast.filter((member) => this.lobby.members.includes(member));
    if (phase.cast.length < this.fewest(booking.rules)) return this.callOff(say("session.cancelled"));
    const status = booking.venue.status();
    if (status.kind === "failed") return this.callOff(status.why);
    if (status.kind === "ready") return this.cast(phase, status);
    if (status.kind === "queued" && !phase.queued) this.tell(status.why);
    phase.queued = status.kind === "queued";
    if (this.age % STATUS_TICKS === 1)
      this.showStatus(status.kind === "queued" ? status.why : buildingStatus(status.progress));
  }

  private cast(phase: PhaseOf<"preparing">, venue: Extract<VenueStatus, { kind: "ready" }>): void {
    const { lobby, stage } = this;
    const { rules, series, race } = phase.booking;
    const lineup: Lineup = race
      ? castRace(phase.cast, SETTINGS["match.survivors"].max)
      : castRoles(phase.cast, {
          places: Math.min(rules["match.survivors"], venue.arena.survivors),
          bots: rules["bots.fill"],
          rotate: series !== undefined,
        });
    const turn = ++lobby.turn;
    if (lineup.killer) lineup.killer.killerTurn = lineup.killer.playedTurn = turn;
    for (const member of lineup.survivors) member.playedTurn = turn;
    phase.match = new Match({
      lobby,
      rules,
      lineup,
      arena: venue.arena,
      seed: stage.seed(),
      progress: this.services.progress,
      presenterOf: (id) => stage.presenterOf(id),
      open: (match) => venue.open(match),
    });
  }

  private play({ booking, match }: PhaseOf<"playing">): void {
    const { series } = booking;
    for (const id of match.countAbsences() ?? []) this.stage.sendHome(id);
    if (match.pauseTicksLeft !== undefined) {
      if (--match.pauseTicksLeft <= 0) this.resume();
    } else if (series && --series.ticksLeft <= 0) {
      match.stop();
    }
    match.tick();
    if (match.trial.outcome) this.beginResults(booking, match);
  }

  private beginResults(booking: Booking, match: Match): void {
    const { series, rules } = booking;
    const { trial } = match;
    series?.add(match);
    const final = series?.over ?? true;
    const ticksLeft = final ? RESULTS_TICKS : ticksOf(rules["series.break"]);
    this.phase = { kind: "results", booking, match, ticksLeft, final };
    match.pauseTicksLeft = undefined;
    this.stage.file(match);
    for (const { id } of [...this.lobby.members]) {
      if (match.isAway(id)) this.stage.sendHome(id);
      else this.stage.announce(id, headline(trial), subtitle(trial), cueFor(trial, match.actorOf(id)));
    }
    if (series && !final) this.tell(lines(seriesLines(series, false)));
  }

  private showResults(phase: PhaseOf<"results">): void {
    const { booking, match } = phase;
    const { series } = booking;
    match.tick();
    if (series) series.ticksLeft--;
    if (--phase.ticksLeft > 0 && this.lobby.members.length > 0) return;
    if (series && !phase.final && !series.over && this.entrants().length >= this.fewest(booking.rules)) {
      this.beginPreparing(booking);
      return match.view.close();
    }
    const score = series ? [...seriesLines(series, true), ""] : [];
    this.finish();
    if (series) this.tell(lines(seriesLines(series, true)));
    for (const { id } of this.lobby.members) {
      this.stage.showResults(id, headline(match.trial), [...score, ...resultLines(match, id)]);
    }
  }

  private callOff(why: Text): void {
    const { phase } = this;
    this.tell(why);
    if (phase.kind === "preparing" && phase.booking.series?.played)
      this.tell(lines(seriesLines(phase.booking.series, true)));
    this.finish();
  }

  /** Stops the session, with everyone who had left the lobby place back in it. */
  private finish(): void {
    const { inArena } = this;
    for (const member of this.lobby.members) member.ready = false;
    const away = this.lobby.members.filter(({ id }) => this.match?.isAway(id));
    this.close();
    for (const { id } of away) this.stage.sendHome(id);
    for (const { id } of inArena ? this.lobby.members : []) this.stage.returnToLobby(id);
  }
}
