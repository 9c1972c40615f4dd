import { Picture } from "../pixels/picture";
import type { Bone, Cube, Face } from "./model";

export interface Patch {
  face: Face;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Atlas {
  picture: Picture;
  /** The top left corner of each cube's unfolded box. */
  corners: ReadonlyMap<Cube, readonly [number, number]>;
}

/** Where the game's box mapping puts each face of a cube. */
export function unfold({ size: [wide, high, deep] }: Cube, [left, top]: readonly [number, number]): Patch[] {
  return [
    { face: "top", left: left + deep, top, width: wide, height: deep },
    { face: "bottom", left: left + deep + wide, top, width: wide, height: deep },
    { face: "right", left, top: top + deep, width: deep, height: high },
    { face: "front", left: left + deep, top: top + deep, width: wide, height: high },
    { face: "left", left: left + deep + wide, top: top + deep, width: deep, height: high },
    { face: "back", left: left + 2 * deep + wide, top: top + deep, width: wide, height: high },
  ];
}

/** Packs the cubes in rows, tallest first, and paints them. The same shapes always get the same places. */
export function paintAtlas(bones: readonly Bone[]): Atlas {
  const cubes = bones.flatMap((bone) => bone.cubes ?? []);
  const across = ({ size }: Cube): number => 2 * (size[0] + size[2]);
  const down = ({ size }: Cube): number => size[1] + size[2];
  const width = cubes.length > 8 || cubes.some((cube) => across(cube) > 64) ? 128 : 64;
  const corners = new Map<Cube, readonly [number, number]>();
  let [left, top, bottom] = [0, 0, 0];
  for (const cube of [...cubes].sort((a, b) => down(b) - down(a))) {
    if (left + across(cube) > width) [left, top] = [0, bottom];
    corners.set(cube, [left, top]);
    left += across(cube);
    bottom = Math.max(bottom, top + down(cube));
  }

  const picture = new Picture(width, 2 ** Math.ceil(Math.log2(Math.max(16, bottom))));
  for (const [cube, corner] of corners) {
    for (const patch of unfold(cube, corner)) {
      const seed = patch.top * width + patch.left;
      for (let y = 0; y < patch.height; y++) {
        for (let x = 0; x < patch.width; x++) {
          picture.set(patch.left + x, patch.top + y, cube.paint({ ...patch, x, y, seed }));
        }
      }
    }
  }
  return { picture, corners };
}
