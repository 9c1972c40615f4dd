import type { KeyValue } from "./key-value";

/** The parts of a split record alternate between two banks, so that a write never touches the current ones. */
export type Bank = "a" | "b";

export type Opened =
  | { kind: "absent" }
  | { kind: "whole"; format: number; data: unknown; bank?: Bank }
  | { kind: "unreadable"; problem: string };

export function partKey(key: string, bank: Bank, index: number): string {
  return `~part/${bank}/${index}/${key}`;
}

export function isPartOf(stored: string, key: string): boolean {
  return /^~part\/[ab]\/\d+\/(.*)$/s.exec(stored)?.[1] === key;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function unreadable(problem: string): Opened {
  return { kind: "unreadable", problem };
}

/** Reads a record's head, and its parts if it has any. `newest` is the highest format that may be trusted. */
export function openEnvelope(store: KeyValue, key: string, newest: number): Opened {
  const stored = store.read(key);
  if (stored === undefined) return { kind: "absent" };
  const head = typeof stored === "string" ? parsed(stored) : undefined;
  if (typeof head !== "object" || head === null) return unreadable("it is damaged or cut short");

  const { format, data, bank, parts, length } = head as Record<string, unknown>;
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1) {
    return unreadable("it has no format number");
  }
  if (format > newest) return unreadable(`a newer Fogbound wrote it, in format ${format}`);
  if (data !== undefined) return { kind: "whole", format, data };
  if ((bank !== "a" && bank !== "b") || typeof parts !== "number") return unreadable("it has no data");

  let text = "";
  for (let index = 0; index < parts; index++) {
    const part = store.read(partKey(key, bank, index));
    if (typeof part !== "string") return unreadable(`part ${index + 1} of ${parts} is missing`);
    text += part;
  }
  const joined = text.length === length ? parsed(text) : undefined;
  if (joined === undefined) return unreadable("its parts are damaged or cut short");
  return { kind: "whole", format, data: joined, bank };
}
