import type { RawMessage } from "@minecraft/server";
import { KEY_PREFIX } from "../text/phrasebook";
import type { Text } from "../text/text";

/** Text in the form that each client translates into its own language. */
export function raw(text: Text): RawMessage {
  if (typeof text !== "object") return { text: String(text) };
  if (!("key" in text)) return { rawtext: text.map(raw) };
  const translate = KEY_PREFIX + text.key;
  // Each argument is one entry of `with`, so that a list of parts fills one placeholder.
  return text.args.length === 0 ? { translate } : { translate, with: { rawtext: text.args.map(raw) } };
}
