import { world, type Player } from "@minecraft/server";
import { say } from "../text/text";
import { attempt, eventually, insist } from "./attempt";
import type { Game } from "./game";
import { listener } from "./listener";
import { guarded } from "./log";
import { tell } from "./tell";
import { releaseAllChunks } from "./world/chunks";
import { runSpread, waitTicks } from "./world/jobs";
import { removeOldLabels } from "./world/labels";

const WELCOME = "welcome";
/** Chat that comes while the world is still loading is easily missed. */
const WELCOME_DELAY_TICKS = 60;

/** One line, once in each player's life in this world. */
async function welcome({ settings, preferences }: Game, player: Player): Promise<void> {
  if (!settings.values["world.welcome"] || preferences.of(player.id).seen.includes(WELCOME)) return;
  await waitTicks(WELCOME_DELAY_TICKS);
  if (!player.isValid) return;
  tell(player, say("door.welcome"));
  preferences.markSeen(player.id, WELCOME);
}

function greet(game: Game, player: Player | undefined, first: boolean): void {
  eventually("a player's spawn", () => {
    if (!player?.isValid) return;
    // A member who died has left already. Any other spawn of theirs, as a change of dimension may raise, means nothing.
    if (!first && game.people.get(player.id)?.player.isValid) return;
    if (first) attempt("greeting a builder", () => game.editor.greet(player));
    game.door.spawned(player);
    if (first) guarded("welcoming a player", welcome)(game, player);
  });
}

function watchComingsAndGoings(game: Game): void {
  const { door } = game;
  const listeners = [
    listener(
      "a player's spawn",
      () => world.afterEvents.playerSpawn,
      (event) => insist(() => greet(game, event.player, event.initialSpawn)),
    ),
    // The before-event, so that no tick comes between a handle going stale and our knowing of it.
    listener(
      "a player's leaving",
      () => world.beforeEvents.playerLeave,
      (event) => insist(() => door.lostConnection(event.player.id)),
    ),
    listener(
      "a player's leaving",
      () => world.afterEvents.playerLeave,
      (event) => door.disconnected(insist(() => event.playerId)),
    ),
  ];
  for (const each of listeners) each.turn(true);
  eventually("finding who is online", () => {
    for (const player of world.getAllPlayers()) greet(game, player, true);
  });
}

/** Every boot is a crash recovery: whatever the last run left in the world is undone. Never throws. */
export function boot(game: Game): void {
  attempt("releasing chunks", releaseAllChunks);
  attempt("removing old labels", removeOldLabels);
  game.safekeeping.start();
  eventually("restoring the locator bar", () => game.locatorBar.restore());
  guarded("putting blocks back", () => game.blocks.recover())();
  guarded("removing strays", () => game.spawned.recover())();
  guarded("storing results", () => runSpread(game.progress.recover()))();
  watchComingsAndGoings(game);
}
