import type { Dimension, Player } from "@minecraft/server";
import type { Vec3 } from "../../arena/space";

/** A teleport that may cross dimensions. Without the flag, the engine may pick its own landing place. */
export function travel(player: Player, at: Vec3, dimension: Dimension, yaw?: number): void {
  const turn = yaw === undefined ? {} : { rotation: { x: 0, y: yaw } };
  player.teleport(at, { dimension, forceProvidedPositionOnDimensionChange: true, ...turn });
}
