import { PHRASEBOOK } from "./phrasebook";
import type { Text } from "./text";

/** Text as unstyled English, for the server console and the docs, where no client translates. */
export function english(text: Text): string {
  if (typeof text !== "object") return String(text).replace(/§./g, "");
  if (!("key" in text)) return text.map(english).join("");
  const template: string = PHRASEBOOK[text.key][0];
  return english(template).replace(/%(\d)/g, (_, place: string) =>
    english(text.args[Number(place) - 1] ?? ""),
  );
}
