import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface PackageJson {
  version: string;
  devDependencies: Record<string, string>;
}

export function readPackageJson(root: string = ROOT): PackageJson {
  return JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as PackageJson;
}

/** Where the build writes. */
export function distFolder(): string {
  return resolve(ROOT, process.env.FOGBOUND_DIST || "dist");
}
