import { CustomDimensionAlreadyRegisteredError, system, world, type StartupEvent } from "@minecraft/server";
import { assemble } from "./bedrock/assemble";
import { eventually, insist } from "./bedrock/attempt";
import { boot } from "./bedrock/boot";
import { registerCommands } from "./bedrock/commands/register";
import type { Game } from "./bedrock/game";
import { DIMENSION } from "./bedrock/ids";
import { guarded } from "./bedrock/log";

let game: Game | undefined;

function registerDimension(event: StartupEvent): void {
  try {
    event.dimensionRegistry.registerCustomDimension(DIMENSION);
  } catch (cause) {
    // It outlives a `/reload`.
    if (!(cause instanceof CustomDimensionAlreadyRegisteredError)) throw cause;
  }
}

// Two handlers, so that a dimension that the engine refuses leaves the commands, and `admin doctor`, working.
insist(() =>
  system.beforeEvents.startup.subscribe(
    guarded("registering commands", (event) => registerCommands(event.customCommandRegistry, () => game)),
  ),
);
insist(() => system.beforeEvents.startup.subscribe(guarded("registering the dimension", registerDimension)));

// The world cannot be touched any earlier.
insist(() =>
  world.afterEvents.worldLoad.subscribe(() => eventually("starting", () => boot((game ??= assemble())))),
);
