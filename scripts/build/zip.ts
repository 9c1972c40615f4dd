import { unzipSync, zipSync } from "fflate";
import type { Files } from "./files";

/** The same files give the same bytes: entries are sorted, and neither the clock nor the system's zlib has a say. */
export function zip(files: Files): Uint8Array {
  const entries = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  // A zip stores local time, so a date made in local time reads the same in every time zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2020, 0, 15, 12) });
}

export function unzip(archive: Uint8Array): Files {
  return new Map(Object.entries(unzipSync(archive)).filter(([path]) => !path.endsWith("/")));
}
