/** The value of a command-line option, or an error that says what it takes. */
export function wholeNumber(option: string, text: string, least: number, most: number): number {
  const digits = least < 0 ? /^-?\d+$/ : /^\d+$/;
  if (digits.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${option} takes a whole number from ${least} to ${most}, not "${text}".`);
}
