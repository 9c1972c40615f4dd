import { meanInPlay, TARGETS, type Figures } from "./figures";
import type { Measures } from "./measure";
import { most } from "./statistics";
import type { Times } from "./times";

function slowest({ ticks }: Times): string {
  const worst = most(ticks.slice(1));
  return `${worst.toFixed(1)} ms (tick ${ticks.indexOf(worst)})`;
}

function microseconds(milliseconds: number): string {
  return `${(milliseconds * 1000).toFixed(0)} µs`;
}

/** What the figures were made from, and then each against its target. */
export function report(
  { idle, played, crossings, one, bots, ten, heapBytes }: Measures,
  figures: Figures,
): string {
  const happenings = Object.entries(played.happenings).map(([name, count]) => `${count} ${name}`);
  const details = {
    "The match": `${played.to - played.from} ticks, ${happenings.join(", ")}`,
    "Mean tick": `${microseconds(meanInPlay(one))}, against the baseline's ${microseconds(one.baseline)}`,
    "With bots": `${microseconds(meanInPlay(bots))}, against the baseline's ${microseconds(bots.baseline)}`,
    Compiling: `${one.compile.toFixed(0)} ms, ${(one.compile / one.baseline).toFixed(0)} baselines, in no figure`,
    "Start-up": `${(one.ticks[0] ?? 0).toFixed(1)} ms`,
    "Slowest other tick": `${slowest(one)}; with bots ${slowest(bots)}; with ten matches ${slowest(ten)}`,
    Crossings: `${crossings.withAllFive.toFixed(1)} a tick while all five were in; at most ${crossings.worstOfAll} outside play`,
    "An outsiders' fight": `at most ${idle.perFightEvent} crossings an event`,
    Heap: `${heapBytes.afterTen} bytes after 10 matches in a row, ${heapBytes.afterHundred} after 100`,
  };
  const verdicts = (Object.keys(TARGETS) as (keyof Figures)[]).map((key) => {
    const verdict = figures[key] <= TARGETS[key] ? "within" : "MISSES";
    return `${key.padEnd(20)} ${String(figures[key]).padEnd(8)} ${verdict} ${TARGETS[key]}`;
  });
  return [
    ...Object.entries(details).map(([name, text]) => `${name.padEnd(20)} ${text}`),
    "",
    ...verdicts,
  ].join("\n");
}
