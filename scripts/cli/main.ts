import { createInterface } from "node:readline/promises";
import { fileURLToPath } from "node:url";
import { run } from "./run";

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  try {
    return /^y(es)?$/i.test((await terminal.question(`${question} [y/N] `)).trim());
  } finally {
    terminal.close();
  }
}

// The build puts this command beside the .mcaddon and the .mcworld.
const dist = fileURLToPath(new URL(".", import.meta.url));
process.exitCode = await run(
  process.argv.slice(2),
  { dist, print: console.log, confirm: process.stdin.isTTY ? confirm : undefined },
  console.error,
);
