import { quoted } from "../../text/names";
import { nearestWord } from "../../text/nearest-word";
import { lines, say, type Text } from "../../text/text";
import type { Game } from "../game";
import { logFault } from "../log";
import type { Caller, Command, Outcome } from "./command";

export function usageOf(name: string, { words, parameters }: Command): string {
  return [`/${name}`, words, parameters].filter((part) => part !== "").join(" ");
}

function wordsOf({ words }: Command): string[] {
  return words === "" ? [] : words.split(" ");
}

export type Routed = { command: Command; args: string[] } | { refusal: Text };

/** Finds the command that has the most of the typed words. */
export function route(name: string, table: readonly Command[], typed: readonly string[]): Routed {
  let candidates = table;
  for (let depth = 0; ; depth++) {
    const here = candidates.find((command) => wordsOf(command).length === depth);
    const deeper = candidates.filter((command) => wordsOf(command).length > depth);
    const word = typed[depth];
    if (here && (word === undefined || deeper.length === 0))
      return { command: here, args: typed.slice(depth) };
    candidates = deeper.filter((command) => wordsOf(command)[depth] === word?.toLowerCase());
    if (candidates.length > 0) continue;
    const known = [...new Set(deeper.map((command) => wordsOf(command)[depth] ?? ""))];
    const stem = [`/${name}`, ...typed.slice(0, depth).map((each) => each.toLowerCase())].join(" ");
    const near = nearestWord(word ?? "", known);
    return {
      refusal: lines([
        [
          say("command.unknown", quoted(word ?? "")),
          near ? [" ", say("command.near", `${stem} ${near}`)] : "",
        ],
        say("command.usage", `${stem} <${known.join("|")}>`),
      ]),
    };
  }
}

/** Runs a command for whoever may give it, and tells them any refusal. Buttons in forms come through here too. */
export async function perform(
  game: Game,
  caller: Caller,
  command: Command,
  args: readonly string[] = [],
): Promise<void> {
  try {
    const outcome = start(game, caller, command, args);
    // Not awaited unless it must be: the console's answer is due before the command returns.
    const refusal = outcome instanceof Promise ? await outcome : outcome;
    if (refusal !== undefined) caller.refuse(refusal);
  } catch (cause) {
    logFault(`the command "${command.words}"`, cause);
    caller.refuse(say("command.failed"));
  }
}

function start(game: Game, caller: Caller, command: Command, args: readonly string[]): Outcome {
  const { player } = caller;
  if (command.who === "operator" && !caller.isOperator()) return say("command.operators-only");
  if (command.from !== "player") return command.run(game, caller, args);
  return player ? command.run(game, { ...caller, player }, args) : say("command.players-only");
}
