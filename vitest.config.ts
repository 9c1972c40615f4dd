import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/browser/**"],
    globalSetup: "scripts/build/before-tests.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
