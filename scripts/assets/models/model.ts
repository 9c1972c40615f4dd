import type { Colour } from "../pixels/picture";

/** In sixteenths of a block: x towards the model's left hand, y up, z towards its back. */
export type Triple = readonly [x: number, y: number, z: number];

export type Face = "front" | "back" | "left" | "right" | "top" | "bottom";

/** One pixel of one face of a cube, counted from the face's top left corner as seen from outside. */
export interface Texel {
  face: Face;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Differs from face to face, so that no two get the same speckles. */
  seed: number;
}

export type Paint = (texel: Texel) => Colour;

export interface Cube {
  origin: Triple;
  /** Whole numbers, since a face has one pixel for each unit. */
  size: Triple;
  paint: Paint;
  inflate: number;
}

export interface Bone {
  name: string;
  parent?: string;
  pivot?: Triple;
  rotation?: Triple;
  cubes?: readonly Cube[];
  /** Drawn at full brightness, whatever the light. */
  glows?: boolean;
  /** The only states that it is drawn in. A bone's children do not inherit this. */
  shownIn?: readonly string[];
}

export type Channel =
  | number
  | { kind: "wave"; centre: number; swing: number; hertz: number; phase: number }
  | { kind: "spin"; hertz: number };

export type Channels = readonly [Channel, Channel, Channel];

export interface Movement {
  rotation?: Channels;
  position?: Channels;
  scale?: Channel;
}

/** How each bone moves. */
export type Pose = Readonly<Record<string, Movement>>;

export interface Model<State extends string = string> {
  bones: readonly Bone[];
  poses: Readonly<Record<State, Pose>>;
}

export function cube(origin: Triple, size: Triple, paint: Paint, inflate = 0): Cube {
  return { origin, size, paint, inflate };
}

/** `phase` is a share of one cycle. */
export function wave(centre: number, swing: number, hertz: number, phase = 0): Channel {
  return { kind: "wave", centre, swing, hertz, phase };
}

export function spin(hertz: number): Channel {
  return { kind: "spin", hertz };
}

export function valueAt(channel: Channel, seconds: number): number {
  if (typeof channel === "number") return channel;
  if (channel.kind === "spin") return seconds * channel.hertz * 360;
  return channel.centre + channel.swing * Math.sin((seconds * channel.hertz + channel.phase) * 2 * Math.PI);
}

/** The same value as `valueAt`, for the game to work out. */
export function molangOf(channel: Channel, seconds: string): number | string {
  if (typeof channel === "number") return channel;
  const degrees = `${seconds} * ${Math.round(channel.hertz * 360)}`;
  if (channel.kind === "spin") return `math.mod(${degrees}, 360)`;
  const phase = channel.phase === 0 ? "" : ` + ${Math.round(channel.phase * 360)}`;
  const centre = channel.centre === 0 ? "" : `${channel.centre} + `;
  return `${centre}math.sin(${degrees}${phase}) * ${channel.swing}`;
}
