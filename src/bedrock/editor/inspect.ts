import type { Dimension } from "@minecraft/server";
import { classifyBlock } from "../../arena/block-kind";
import type { Layout } from "../../arena/layout";
import { scanWalkGrid } from "../../arena/scan";
import type { WalkGrid } from "../../arena/walk-grid";
import type { Text } from "../../text/text";

export function* inspectInWorld(dimension: Dimension, layout: Layout): Generator<void, { faults: Text[]; grid: WalkGrid }> {
  const grid = yield* scanWalkGrid(layout, {
    kindAt: (x, y, z) => classifyBlock(dimension.getBlock({ x, y, z })?.typeId ?? "").kind,
  });
  return { faults: [], grid };
}
