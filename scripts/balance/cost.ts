import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import type { Cost } from "./cost-in-quickjs";
import type { MatchSetup } from "./match";

/** Plays matches inside QuickJS, Bedrock's script engine, and times the bots' share of each tick. */
export async function measureCost(setup: MatchSetup, matches: number): Promise<string> {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL("cost-in-quickjs.ts", import.meta.url))],
    bundle: true,
    format: "iife",
    globalName: "cost",
    target: "es2022",
    write: false,
  });
  const vm = (await getQuickJS()).newContext();
  vm.runtime.setMaxStackSize(256 * 1024);
  vm.newFunction("clock", () => vm.newNumber(performance.now())).consume((clock) =>
    vm.setProp(vm.global, "clock", clock),
  );
  const code = `${outputFiles.map(({ text }) => text).join("")}; cost.measure(${JSON.stringify(setup)}, ${matches}, clock)`;
  const cost = vm.unwrapResult(vm.evalCode(code)).consume((result) => vm.dump(result) as Cost);
  vm.dispose();
  const against = (milliseconds: number): string =>
    `${(milliseconds * 1000).toFixed(0)} µs, ${(milliseconds / cost.yardstick).toFixed(2)} times the yardstick`;
  return [
    `Yardstick       ${(cost.yardstick * 1000).toFixed(0)} µs to measure 150 distances`,
    `Mean tick       ${against(cost.mean)}, for ${setup.survivors + 1} bots`,
    `Worst tick      ${against(cost.worst)} (seed ${cost.worstAt.seed}, tick ${cost.worstAt.tick})`,
    `Sight rays      ${cost.raysPerTick.toFixed(2)} a tick`,
  ].join("\n");
}
