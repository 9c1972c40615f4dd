import type { Finding } from "./packs";

/** What the outside checkers get wrong, each with its reason. A pattern is matched against `file: message`. */
const ALLOWED: readonly (readonly [pattern: RegExp, reason: string])[] = [
  [
    /(ENTITYTYPE|ITEMTYPE|FORMATVER): .* has a lower minor version number/,
    "Advice only: the game reads each file by the rules of its own format version.",
  ],
  [
    /particle_motion_collision\.radius: Required property/,
    "The key is collision_radius, in Mojang's schemas and in vanilla particles.",
  ],
];

export function isAllowed({ file, message }: Finding): boolean {
  return ALLOWED.some(([pattern]) => pattern.test(`${file}: ${message}`));
}
