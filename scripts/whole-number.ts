/** The value of a command-line option, or an error that says what it takes. */
export function wholeNumber(option: string, text: string, least: number, most: number): number {
  if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${option} takes a whole number from ${least} to ${most}, not "${text}".`);
}
