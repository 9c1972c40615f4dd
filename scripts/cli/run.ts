import { parseArgs } from "node:util";
import { manifestOf } from "../build/addon";
import { install, pack, shippedAddon, uninstall } from "./commands";
import type { Surroundings } from "./commands";
import { Refusal } from "./host-file";

const HELP = `Usage: fogbound <command> <folder> [options]

Commands:
  install <server folder>     Add Fogbound to a Bedrock Dedicated Server's world, or upgrade it
  uninstall <server folder>   Take it out again. Run /dbd admin evacuate in the game first
  pack <folder>               Write fogbound.mcaddon and fogbound.mcworld there

Options:
  --world <name>   A folder in the server's worlds/ (default: level-name in server.properties)
  --dry-run        Show what would change, and change nothing
  -y, --yes        Uninstall without asking
  -v, --version    Show the version
  -h, --help       Show this help

Whatever is replaced or removed is first copied to fogbound-backups/ in the server folder.`;

const OPTIONS = {
  world: { type: "string" },
  "dry-run": { type: "boolean" },
  yes: { type: "boolean", short: "y" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
} as const;

class Misuse extends Error {}

async function dispatch(args: string[], surroundings: Surroundings): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command = "help", folder, extra] = positionals;
  if (values.version)
    return surroundings.print(manifestOf(shippedAddon(surroundings).behavior).header.version.join("."));
  if (values.help || command === "help") return surroundings.print(HELP);
  const action = Object.entries({ install, uninstall, pack }).find(([name]) => name === command)?.[1];
  if (!action) throw new Misuse(`There is no command "${command}".`);
  if (!folder) throw new Misuse(`${command} needs a folder.`);
  if (extra !== undefined)
    throw new Misuse(`"${extra}" is one word too many. Put a name with spaces in quotes.`);
  if (command === "pack" && values.world !== undefined) throw new Misuse("pack takes no --world.");
  await action(
    { folder, world: values.world, dryRun: values["dry-run"] ?? false, yes: values.yes ?? false },
    surroundings,
  );
}

/** Runs the `fogbound` command and returns its exit code: 0 done, 1 stopped, 2 misused. */
export async function run(
  args: string[],
  surroundings: Surroundings,
  complain: (line: string) => void,
): Promise<number> {
  try {
    await dispatch(args, surroundings);
    return 0;
  } catch (error) {
    const { message, code, syscall } = error as NodeJS.ErrnoException;
    if (error instanceof Misuse || code?.startsWith("ERR_PARSE_ARGS")) {
      complain(`fogbound: ${message}\nSee: fogbound --help`);
      return 2;
    }
    const locked = /^(EACCES|EPERM|EBUSY)$/.test(code ?? "");
    const advice = locked ? "\nStop the server, and run this as a user who may write there." : "";
    const untouched = error instanceof Refusal || syscall !== undefined ? "\nNothing was changed." : "";
    complain(`fogbound: ${message}${advice}${untouched}`);
    return 1;
  }
}
