import { MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { describe, expect, it } from "vitest";
import { BLOCK_RULES, classifyBlock, needsStates } from "../../src/arena/block-kind";

const NAMES = Object.values(MinecraftBlockTypes).map((id) => id.replace("minecraft:", ""));
const kindOf = (name: string, states = {}) => classifyBlock(`minecraft:${name}`, states).kind;

describe("classifying blocks", () => {
  it("names only blocks that the game has", () => {
    const unmatched = BLOCK_RULES.flatMap(([names]) => names.split(" ")).filter(
      (name) => !NAMES.some((real) => new RegExp(`^${name.replaceAll("*", ".*")}$`).test(real)),
    );
    expect(unmatched).toEqual([]);
  });

  it.each([
    [
      "open",
      "air light_block_7 short_grass torch wall_sign red_carpet rail vine poppy oak_sapling fire_coral",
    ],
    ["half", "oak_slab cut_copper_slab bed"],
    [
      "solid",
      "stone grass_block oak_leaves glass barrier chest sea_lantern oak_double_slab waxed_double_cut_copper_slab mangrove_roots bookshelf fire_coral_block mushroom_stem bamboo_planks snow chain_command_block",
    ],
    ["tall", "oak_fence fence_gate cobblestone_wall iron_bars glass_pane lantern iron_door"],
    ["hazard", "lava flowing_water fire magma cactus sweet_berry_bush web powder_snow soul_campfire"],
  ])("knows what is %s", (kind, names) => {
    expect(names.split(" ").filter((name) => !NAMES.includes(name) || kindOf(name) !== kind)).toEqual([]);
  });

  it("takes every plank, log, ore, brick, wool and concrete for a wall that hides", () => {
    const walls = NAMES.filter((name) =>
      /(_planks|_log|_ore|bricks|_wool|_concrete|terracotta|double.*slab)$/.test(name),
    );
    expect(walls.length).toBeGreaterThan(200);
    for (const name of walls)
      expect(classifyBlock(`minecraft:${name}`), name).toEqual({ kind: "solid", hidesSight: true });
  });

  it("reads the states of slabs, stairs, doors and snow", () => {
    expect(kindOf("oak_slab", { "minecraft:vertical_half": "top" })).toBe("solid");
    expect(kindOf("oak_stairs", { weirdo_direction: 3 })).toBe("stairs-north");
    expect(kindOf("oak_stairs", { weirdo_direction: 3, upside_down_bit: true })).toBe("solid");
    expect(kindOf("wooden_door", { open_bit: true })).toBe("open");
    expect(kindOf("fence_gate", { open_bit: true })).toBe("open");
    expect([0, 3, 7].map((height) => kindOf("snow_layer", { height }))).toEqual(["open", "half", "solid"]);
    expect(["oak_slab", "snow_layer", "stone"].map((name) => needsStates(`minecraft:${name}`))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("sees through barriers and glass, but not leaves or another add-on's block", () => {
    const ids = ["minecraft:barrier", "minecraft:glass", "minecraft:oak_leaves", "other:thin_carpet"];
    expect(ids.map((id) => classifyBlock(id).hidesSight)).toEqual([false, false, true, true]);
  });
});
