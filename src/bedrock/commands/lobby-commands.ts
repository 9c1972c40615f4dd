import { memberOf, type Lobby } from "../../lobby/lobby";
import { lines, say, type Text } from "../../text/text";
import { lobbyLine, showLobbyList } from "../forms/lobby-list";
import { askRole } from "../forms/preferences";
import { inviteToRace } from "../forms/race";
import { showLobbySettings } from "../forms/settings";
import type { Game } from "../game";
import { createLobby, joinLobby, leaveLobby, lobbyNamed, quickPlay, toggleReady } from "../lobby/joining";
import { deleteLobby, refusalToRun } from "../lobby/owning";
import type { Caller, Command, Outcome, PlayerCaller, Run } from "./command";

/** Acts on the lobby that is named; else on the one that the caller is in, or owns. */
function onLobby<By extends Caller>(act: (game: Game, caller: By, lobby: Lobby) => Outcome): Run<By> {
  return (game: Game, caller: By, args: readonly string[]): Outcome => {
    const { lobbies } = game;
    const id = caller.player?.id;
    const present = id === undefined ? undefined : lobbies.of(id);
    const owned = id === undefined ? undefined : lobbies.ownedBy(id);
    const lobby = args.length > 0 ? lobbyNamed(game, args) : (present ?? owned);
    if (!lobby) return say(caller.player ? "lobby.not-in" : "lobby.name-one");
    if ("refusal" in lobby) return lobby.refusal;
    return refusalToRun(game, caller, lobby) ?? act(game, caller, lobby);
  };
}

function enterNamed(watching: boolean): Run<PlayerCaller> {
  return (game: Game, caller: PlayerCaller, args: readonly string[]): Outcome => {
    if (args.length === 0) return showLobbyList(game, caller, watching);
    const lobby = lobbyNamed(game, args);
    return "refusal" in lobby ? lobby.refusal : joinLobby(game, caller, lobby, watching);
  };
}

function forAll(
  words: "play" | "create" | "join" | "spectate" | "leave" | "ready",
  parameters: string,
  run: Run<PlayerCaller>,
): Command {
  return { words, parameters, summary: say(`command.${words}`), who: "all", from: "player", run };
}

function forOwner(
  words: "start" | "pause" | "resume" | "stop" | "delete",
  act: (game: Game, caller: Caller, lobby: Lobby) => Text | undefined,
): Command {
  const run = onLobby<Caller>((game, caller, lobby) => {
    const inside = caller.player && memberOf(lobby, caller.player.id);
    const refusal = act(game, caller, lobby);
    // Members see it happen.
    if (!refusal && !inside) caller.reply(say("command.done", lobby.name));
    return refusal;
  });
  return {
    words,
    parameters: "[lobby]",
    summary: say(`command.${words}`),
    who: "owner",
    from: "anywhere",
    run,
  };
}

export const LOBBY = {
  play: forAll("play", "", async (game, caller) => {
    const refusal = await quickPlay(game, caller);
    if (!refusal && game.people.has(caller.player.id)) await askRole(game, caller.player);
    return refusal;
  }),
  create: forAll("create", "[name]", (game, caller, args) => {
    const lobby = createLobby(game, caller, args.join(" "));
    return "refusal" in lobby ? lobby.refusal : joinLobby(game, caller, lobby, false);
  }),
  join: forAll("join", "[name]", enterNamed(false)),
  spectate: forAll("spectate", "[name]", enterNamed(true)),
  leave: forAll("leave", "", leaveLobby),
  ready: forAll("ready", "", toggleReady),
  list: {
    words: "list",
    parameters: "",
    summary: say("command.list"),
    who: "all",
    from: "anywhere-at-once",
    run: (game, caller) =>
      caller.reply(
        game.lobbies.all.length === 0
          ? say("lobby.none")
          : lines(game.lobbies.all.map((lobby) => lobbyLine(game, lobby, " "))),
      ),
  },
  start: forOwner("start", ({ sessions }, _, lobby) => sessions.of(lobby).start()),
  pause: forOwner("pause", ({ sessions }, caller, lobby) => sessions.of(lobby).pause(caller.isOperator())),
  resume: forOwner("resume", ({ sessions }, _, lobby) => sessions.of(lobby).resume()),
  stop: forOwner("stop", ({ sessions }, _, lobby) => sessions.of(lobby).stop()),
  delete: forOwner("delete", (game, _, lobby) => void deleteLobby(game, lobby)),
  settings: {
    words: "settings",
    parameters: "[lobby]",
    summary: say("command.settings"),
    who: "owner",
    from: "player",
    run: onLobby<PlayerCaller>(showLobbySettings),
  },
  race: {
    words: "race",
    parameters: "",
    summary: say("command.race"),
    who: "all",
    from: "player",
    run: (game, caller) => inviteToRace(game, caller),
  },
} as const satisfies Record<string, Command>;
