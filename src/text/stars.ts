// The game's own glyphs. A star from outside its pixel font would change the font of the whole line.
export const STAR = "\uE107";
export const HOLLOW_STAR = "\uE106";
