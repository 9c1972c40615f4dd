import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { Replay } from "../../../scripts/replay/replay";

/** With nothing built beforehand, as on a fresh checkout. */
function demo(...args: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "fogbound-demo-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const dist = join(folder, "dist");
  const env = { ...process.env, FOGBOUND_DIST: dist };
  return {
    dist,
    ...spawnSync(process.execPath, ["--import", "tsx", "scripts/demo/main.ts", ...args], {
      env,
      encoding: "utf8",
    }),
  };
}

test("the demo tells a match, ends with its figures, and writes a replay of the same match", () => {
  const { status, stdout, stderr, dist } = demo("--seed", "3", "--json");
  expect([status, stderr]).toEqual([0, ""]);
  const { winner, ticks, engineErrors, events, ...rest } = JSON.parse(stdout.trim().split("\n").at(-1)!);
  const { escaped = 0, died = 0 } = events;
  expect([engineErrors, rest, escaped + died, events.ended]).toEqual([0, {}, 4, 1]);
  expect(winner).toBe(escaped > 2 ? "survivors" : escaped === 2 ? "draw" : "killer");
  expect(stdout.match(/\d:\d\d {2}\w+ gets a generator running/g)).toHaveLength(events.generatorDone);

  const page = readFileSync(join(dist, "replay.html"), "utf8");
  const replay = JSON.parse(/<script id="replay"[^>]*>(.*?)<\/script>/s.exec(page)![1]!) as Replay;
  expect(replay.actors.map(({ name }) => name)).toEqual(["Kim", "Ann", "Bob", "Cat", "Dan"]);
  expect(replay.ticks - ticks).toBeLessThanOrEqual(10);
  const repaired = replay.props.filter(({ changes }) => changes.at(-1)?.state === "done");
  expect(repaired).toHaveLength(events.generatorDone);
  for (const { text } of replay.events) expect(stdout).toContain(text);
  const { x, z, width, depth } = replay.ground;
  const outside = replay.actors.flatMap(({ track }) =>
    track.filter(([, atX, atZ]) => atX < x || atX > x + width || atZ < z || atZ > z + depth),
  );
  expect(outside).toEqual([]);
});

test("the demo refuses a seed that is no whole number", () => {
  const { status, stderr } = demo("--seed", "1.5");
  expect([status, stderr.trim()]).toEqual([
    2,
    '--seed takes a whole number from 0 to 2147483647, not "1.5".',
  ]);
});
