export type Colour = readonly [red: number, green: number, blue: number];

/** Roughly each block's own colour. The first pattern that matches its name wins. */
const COLOURS: readonly (readonly [RegExp, number])[] = [
  [/soul_lantern|sea_lantern/, 0xb8f4f0],
  [/lantern|froglight|shroomlight/, 0xffdf8e],
  [/campfire/, 0xff8a2a],
  [/^pale_moss/, 0x6b7169],
  [/^moss_block/, 0x596e2d],
  [/podzol/, 0x5c4020],
  [/coarse_dirt/, 0x77563b],
  [/packed_mud/, 0x8e6b50],
  [/spruce_leaves/, 0x2f5238],
  [/birch_leaves/, 0x62823f],
  [/pale_oak_leaves/, 0x8a9286],
  [/leaves/, 0x4a7028],
  [/fern|short_grass/, 0x5f9440],
  [/poppy/, 0xd0302a],
  [/lily|daisy/, 0xeef0e0],
  [/deadbush/, 0x9c7a40],
  [/stripped_spruce/, 0x745a36],
  [/spruce_log/, 0x40291a],
  [/spruce/, 0x735531],
  [/dark_oak/, 0x47301a],
  [/birch_log/, 0xd8d6cc],
  [/pale_oak_log/, 0x5a504d],
  [/oak_log/, 0x6d5533],
  [/oak_planks/, 0xa2834f],
  [/hay|gold/, 0xdcb63a],
  [/mossy/, 0x707a63],
  [/cobbled_deepslate/, 0x4d4d51],
  [/deepslate_tile/, 0x3a3a3e],
  [/deepslate/, 0x49494c],
  [/basalt/, 0x5c5c5e],
  [/calcite|quartz|white_(wool|concrete)/, 0xdfe0dc],
  [/smooth_stone/, 0x9f9f9f],
  [/raw_iron/, 0xa6886b],
  [/^iron_block/, 0xd4d4d4],
  [/iron/, 0x70747c],
  [/oxidized/, 0x53a286],
  [/weathered/, 0x6d916b],
  [/exposed/, 0xa17e68],
  [/copper/, 0xb86a4e],
  [/^brick_block|granite/, 0x966153],
  [/coal|black/, 0x18181a],
  [/hardened_clay/, 0x985e44],
  [/brown_terracotta/, 0x4d3324],
  [/red_terracotta/, 0x8f3d2f],
  [/light_blue_terracotta/, 0x716d8a],
  [/yellow_terracotta/, 0xba8523],
  [/white_terracotta/, 0xd2b2a1],
  [/green_terracotta/, 0x4c532a],
  [/orange_terracotta/, 0xa25426],
  [/cyan_terracotta/, 0x575b5b],
  [/^purple/, 0x8f4cc4],

  [/^light_gray/, 0x7d7d73],
  [/^gray/, 0x373a3e],
  [/^red/, 0x9a2622],
  [/^orange/, 0xe06a10],
  [/^yellow/, 0xf0af15],
  [/^cyan/, 0x157788],
  [/^blue/, 0x2d2f8f],
  [/stone|andesite|tuff/, 0x7d7d7d],
];
const CLEAR_GLASS = 0xa9c4cc;

export function colourOf(name: string): Colour {
  const rgb = /^(light_gray_stained_)?glass$/.test(name)
    ? CLEAR_GLASS
    : COLOURS.find(([pattern]) => pattern.test(name))?.[1];
  if (rgb === undefined)
    throw new Error(`The map has no colour for ${name}: add one to scripts/map/colours.ts.`);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

export function isUnseen(name: string): boolean {
  return name === "air" || name === "barrier" || name.startsWith("light_block");
}

export function isLamp(name: string): boolean {
  return /lantern|froglight|shroomlight|campfire/.test(name);
}

/** A colour under a light, which scales each channel. */
export function lit(colour: Colour, light: Colour, strength = 1): string {
  return `rgb(${colour.map((channel, i) => Math.min(255, Math.round(channel * (light[i] ?? 1) * strength))).join()})`;
}
