import { build } from "esbuild";
import type { BuildOptions } from "esbuild";

/** The game supplies these two. Every other import, @minecraft/math too, goes into the bundle. */
export const NATIVE_MODULES = ["@minecraft/server", "@minecraft/server-ui"];

export async function bundle(root: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    // Keeps the paths in the bundle's comments the same when node_modules is a link.
    preserveSymlinks: true,
    logLevel: "silent",
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** Not minified: the content log's stack traces keep their names, and a comment heads each source file's part. */
export function bundleGame(root: string): Promise<string> {
  return bundle(root, {
    entryPoints: ["src/main.ts"],
    platform: "neutral",
    mainFields: ["module", "main"],
    external: NATIVE_MODULES,
  });
}

/** Runs a source file afresh. Node would keep its first import for good, and `npm run dev` needs each edit. */
export async function loadSource<Exports>(root: string, path: string): Promise<Exports> {
  const code = await bundle(root, { entryPoints: [path] });
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`)) as Exports;
}
