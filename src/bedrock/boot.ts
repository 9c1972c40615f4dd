import { world, type Player } from "@minecraft/server";
import { say } from "../text/text";
import { attempt, insist } from "./attempt";
import type { Game } from "./game";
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

function watchComingsAndGoings(game: Game): void {
  const { door } = game;
  const spawned = guarded("a player's spawn", (player: Player | undefined, first: boolean) => {
    if (!player?.isValid) return undefined;
    if (first) attempt("greeting a builder", () => game.editor.greet(player));
    insist(() => door.spawned(player));
    return first && welcome(game, player);
  });
  insist(() =>
    world.afterEvents.playerSpawn.subscribe(
      guarded("a player's spawn", (event) => insist(() => spawned(event.player, event.initialSpawn))),
    ),
  );
  // The before-event, so that no tick comes between a handle going stale and our knowing of it.
  insist(() =>
    world.beforeEvents.playerLeave.subscribe(
      guarded("a player's leaving", (event) => insist(() => door.lostConnection(event.player.id))),
    ),
  );
  insist(() =>
    world.afterEvents.playerLeave.subscribe(
      guarded("a player's leaving", (event) => door.disconnected(insist(() => event.playerId))),
    ),
  );
  for (const player of insist(() => world.getAllPlayers())) spawned(player, true);
}

/** Every boot is a crash recovery: whatever the last run left in the world is undone. */
export function boot(game: Game): void {
  attempt("releasing chunks", releaseAllChunks);
  attempt("removing old labels", removeOldLabels);
  attempt("starting safekeeping", () => game.safekeeping.start());
  attempt("restoring the locator bar", () => game.locatorBar.restore());
  guarded("putting blocks back", () => game.blocks.recover())();
  guarded("removing strays", () => game.spawned.recover())();
  guarded("storing results", () => runSpread(game.progress.recover()))();
  watchComingsAndGoings(game);
}
