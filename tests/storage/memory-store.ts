import type { KeyValue } from "../../src/storage/key-value";

/** Dynamic properties in memory, with the engine's size limit. */
export class MemoryStore implements KeyValue {
  readonly values = new Map<string, unknown>();
  reads = 0;
  writes = 0;
  listings = 0;
  /** How many more writes succeed; later ones throw, as if the server had died. */
  writesLeft = Infinity;

  read(key: string): unknown {
    this.reads++;
    return this.values.get(key);
  }

  write(key: string, value: string | undefined): void {
    if (this.writesLeft <= 0) throw new Error("The server crashed");
    this.writesLeft--;
    this.writes++;
    if (value === undefined) {
      this.values.delete(key);
      return;
    }
    const bytes = Buffer.from(value, "utf8");
    if (bytes.length > 32767) throw new Error(`${key} is ${bytes.length} bytes; the limit is 32767`);
    // Through UTF-8 and back, so that half a character does not survive.
    this.values.set(key, bytes.toString("utf8"));
  }

  keys(): string[] {
    this.listings++;
    return [...this.values.keys()].reverse();
  }

  /** The same contents after a restart. */
  copy(): MemoryStore {
    const copy = new MemoryStore();
    for (const [key, value] of this.values) copy.values.set(key, value);
    return copy;
  }
}
