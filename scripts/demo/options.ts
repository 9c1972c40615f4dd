import { parseArgs } from "node:util";

export const USAGE = `Usage: npm run demo -- [options]
  --seed N   which arena and which match (1)
  --json     ends with the result as one line of JSON`;

const MOST_SEED = 2 ** 31 - 1;

export interface Options {
  seed: number;
  json: boolean;
  help: boolean;
}

export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: "string", default: "1" },
      json: { type: "boolean", default: false },
      help: { type: "boolean", default: false },
    },
  });
  if (!/^\d+$/.test(values.seed) || Number(values.seed) > MOST_SEED)
    throw new Error(`--seed takes a whole number from 0 to ${MOST_SEED}, not "${values.seed}".`);
  return { ...values, seed: Number(values.seed) };
}
