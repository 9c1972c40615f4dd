import { BLOOD, cloth, decal, flat, metal, NOTHING, patched, RUST, stained, timber } from "./materials";
import { type Bone, cube } from "./model";

const BONE = cloth(0xdcd3ba, 0.05);
const ANTLER = cloth(0xb5a583, 0.1);
const SKULL = decal(
  BONE,
  ["front"],
  "...WR... ....R.W. W..R...W kkk..kkk kkk..kkk Wk....kW RW....WR R......R",
);
const SNOUT = decal(BONE, ["front"], ".... .kk. .... kwkw wkwk");
const HOOD = patched(cloth(0x26222c, 0.16), NOTHING, ({ face }) => face === "bottom");
const EMBER = flat(0xff3a22);

/** A stag's skull over a hood. It fits the vanilla player's head, and the body's. */
export function maskBones(shownIn?: readonly string[]): Bone[] {
  const onHead = { parent: "head", pivot: [0, 24, 0], shownIn } as const;
  return [
    {
      ...onHead,
      name: "mask",
      cubes: [
        cube([-4, 24, -4], [8, 8, 8], HOOD, 0.8),
        cube([-4, 24.5, -5.6], [8, 8, 1], SKULL),
        cube([-2, 22.5, -7.4], [4, 5, 2], SNOUT),
      ],
    },
    {
      ...onHead,
      name: "eyes",
      glows: true,
      cubes: [-3, 2].map((x) => cube([x, 28, -5.75], [1, 1, 1], EMBER)),
    },
    ...[-1, 1].map((side): Bone => {
      const x = side * 3;
      return {
        name: side < 0 ? "antler_right" : "antler_left",
        parent: "head",
        pivot: [x, 32, -3],
        rotation: [-8, 0, side * 24],
        shownIn,
        cubes: [
          cube([x - 1, 31, -4], [2, 4, 2], ANTLER, -0.2),
          cube([x - 0.5, 34.5, -3.5], [1, 6, 1], ANTLER),
          cube([x + side * 2 - 1.5, 35, -3.5], [3, 1, 1], ANTLER),
          cube([x + side * 3 - 0.5, 36, -3.5], [1, 2, 1], BONE),
          cube([x - side * 1.5 - 1, 37, -3.5], [2, 1, 1], ANTLER),
          cube([x - side * 2 - 0.5, 38, -3.5], [1, 2, 1], BONE),
        ],
      };
    }),
  ];
}

const EDGE = stained(metal(0xdfe4ea), BLOOD, 0.4);
const BLADE = patched(
  stained(metal(0x7f8a98), RUST, 0.12),
  EDGE,
  ({ face, y }) => face === "bottom" || y > 3,
);

/** In the body's right hand. A player holds the item's own sprite. */
export function cleaverBone(shownIn: readonly string[]): Bone {
  return {
    name: "cleaver",
    parent: "rightarm",
    pivot: [-6, 13.5, 0],
    rotation: [12, 0, 0],
    shownIn,
    cubes: [
      cube([-7, 12.5, -5], [2, 2, 9], timber(0x5b4130), -0.2),
      cube([-6.5, 8.5, -16], [1, 6, 11], BLADE),
    ],
  };
}
