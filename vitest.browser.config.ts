import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "vitest/config";

const chromium =
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "chrome.exe"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
if (!chromium) throw new Error("The browser tests need Chromium. Put it on PATH, or set CHROMIUM_PATH.");

export default defineConfig({
  test: {
    include: ["tests/browser/**/*.test.ts"],
    env: { CHROMIUM_PATH: chromium },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
