import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it, onTestFinished } from "vitest";

const map = (...words: string[]) =>
  spawnSync(process.execPath, ["--import", "tsx", "scripts/map/main.ts", ...words], { encoding: "utf8" });

describe("npm run map", { timeout: 60_000 }, () => {
  it("draws an arena", () => {
    const folder = mkdtempSync(join(tmpdir(), "fogbound-map-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "new", "map.png");
    expect(map("--seed", "5", "--out", file).status).toBe(0);
    const { data } = PNG.sync.read(readFileSync(file));
    expect(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size).toBeGreaterThan(1000);
  });

  it("checks seeds", () => {
    expect(JSON.parse(map("--check", "1").stdout)).toMatchObject({ seeds: 1, faulty: 0 });
  });

  it.each([
    [["--seed", "ten"], "--seed takes a whole number"],
    [["--seed", "1", "--theme", "moon"], 'no theme "moon"'],
  ])("says what is wrong with %j", (words, message) => {
    expect(map(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
