import * as v from "valibot";
import type { Records } from "../../storage/records";
import { MARKS } from "../marks";

const KEY = "challenges/unfiled";

const FixedSchema = v.object({
  playerId: v.string(),
  edition: v.string(),
  won: v.boolean(),
  stars: v.number(),
  ticks: v.number(),
  marks: v.array(v.picklist(MARKS)),
});
export type Fixed = v.InferOutput<typeof FixedSchema>;

/**
 * Challenge results from the moment they are fixed until their match is filed. They are stored, because a host
 * who sees the banner and closes the world ends the server too.
 */
export class Unfiled {
  /** Each result's match. One from before a restart has none. */
  private loaded: Map<Fixed, object | undefined> | undefined;

  constructor(private readonly records: Records) {}

  add(match: object, fixed: Fixed): void {
    this.results.set(fixed, match);
    this.store();
  }

  from(match: object | undefined): Fixed[] {
    return [...this.results].filter(([, its]) => its === match).map(([fixed]) => fixed);
  }

  remove(fixed: Fixed): void {
    this.results.delete(fixed);
    this.store();
  }

  private get results(): Map<Fixed, object | undefined> {
    this.loaded ??= new Map(this.records.read(KEY, v.array(FixedSchema))?.map((fixed) => [fixed, undefined]));
    return this.loaded;
  }

  private store(): void {
    if (this.results.size > 0) this.records.write(KEY, [...this.results.keys()]);
    else this.records.delete(KEY);
  }
}
