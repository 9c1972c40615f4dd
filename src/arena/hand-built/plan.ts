import * as v from "valibot";
import { GATE_NAMES, type GateSpot, type Spot } from "../layout";
import { FACINGS, type Box } from "../space";

/** What a builder places by breaking a block, as `/dbdsetup set` names it. */
export const PIECE_KINDS = [
  "generator",
  "hook",
  "pallet",
  "chest",
  "window",
  "hatch",
  "survivor-spawn",
  "killer-spawn",
] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export interface Piece extends Spot {
  kind: PieceKind;
}

/** All that a builder decides about an arena. Never changed in place: an edit makes a new one, and undo keeps the old. */
export interface Plan {
  readonly pieces: readonly Piece[];
  readonly gates: readonly GateSpot[];
  /** Absent while they follow the pieces. */
  readonly bounds?: Box | undefined;
  readonly jumping: boolean;
}

/** Builders' ground is seldom free of one-block steps, so jumping starts on. */
export const EMPTY_PLAN: Plan = { pieces: [], gates: [], jumping: true };

const COORDINATE = v.pipe(v.number(), v.finite());
const POINT = v.object({ x: COORDINATE, y: COORDINATE, z: COORDINATE });
const BOX = v.object({ min: POINT, max: POINT });
export const SPOT = v.object({ at: POINT, facing: v.picklist(FACINGS) });

export const PLAN = v.object({
  pieces: v.array(v.object({ kind: v.picklist(PIECE_KINDS), ...SPOT.entries })),
  gates: v.array(v.object({ name: v.picklist(GATE_NAMES), door: BOX, lever: SPOT })),
  bounds: v.optional(BOX),
  jumping: v.boolean(),
});

export function spotsOf({ pieces }: Plan, kind: PieceKind): Spot[] {
  return pieces.filter((piece) => piece.kind === kind).map(({ at, facing }) => ({ at, facing }));
}
