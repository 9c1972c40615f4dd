import type { Dimension } from "@minecraft/server";
import type { Terrain } from "../../arena/terrain";

export function worldTerrain(dimension: Dimension): Terrain {
  return { inSight: (from) => dimension.isChunkLoaded(from) };
}
