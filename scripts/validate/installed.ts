import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../build/project";

export const CREATOR_TOOLS = join(ROOT, "node_modules/@minecraft/creator-tools");

/** The names that Mojang documents in a group, such as `molang`, with `_` for every `:` and `.`. */
export function documentedNames(group: string): Set<string> {
  const forms = readdirSync(join(ROOT, "node_modules/@minecraft/bedrock-schemas/forms", group));
  return new Set(forms.map((name) => name.replace(".form.json", "")));
}
