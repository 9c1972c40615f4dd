import { parseArgs } from "node:util";
import { wholeNumber } from "../whole-number";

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
  return { ...values, seed: wholeNumber("seed", values.seed, 0, MOST_SEED) };
}
