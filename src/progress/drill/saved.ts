import * as v from "valibot";
import type { Records } from "../../storage/records";
import { PARTS } from "./parts";
import type { Run } from "./run";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const SavedSchema = v.object({
  record: Count,
  paused: v.optional(
    v.object({
      seed: v.number(),
      word: v.picklist(PARTS),
      wordNumber: Count,
      ticksLeft: Count,
      score: Count,
      rights: Count,
      wrongs: Count,
      toBeat: Count,
    }),
  ),
});

export interface SavedDrill {
  record: number;
  paused?: Run;
}

export function readDrill(records: Records, playerId: string): SavedDrill {
  return records.read(`drill/${playerId}`, SavedSchema) ?? { record: 0 };
}

/** A paused run counts for the record too: its player could have ended it there. */
export function saveDrill(records: Records, playerId: string, run: Run): void {
  const record = Math.max(run.score, readDrill(records, playerId).record);
  records.write(`drill/${playerId}`, { record, paused: run.ended ? undefined : run } satisfies SavedDrill);
}
