import { world, type Dimension, type Entity } from "@minecraft/server";
import * as v from "valibot";
import { along, type Box, type Vec3 } from "../../arena/space";
import type { Records } from "../../storage/records";
import { attempt } from "../attempt";
import { NAMESPACE } from "../ids";
import { guarded, logFault } from "../log";
import { holdChunks } from "./chunks";
import { waitTicks } from "./jobs";

const KEY = "sites";
const Point = v.object({ x: v.number(), y: v.number(), z: v.number() });
const SitesSchema = v.array(v.object({ dimensionId: v.string(), min: Point, max: Point }));
type SiteRecord = v.InferOutput<typeof SitesSchema>[number];

/** A seat or a body can stand a little outside the bounds. */
const MARGIN = 4;
/** Entities may load a moment after their chunks. */
const SETTLE_TICKS = 40;
const RETRY_TICKS = [0, 100, 600, 2400, 12_000];

/** The entities of one match. Its chunks must be loaded. */
export interface Site {
  spawn(type: string, at: Vec3, yaw: number): Entity;
  /** Never throws. */
  remove(entity: Entity): void;
  /** Removes all that is left. Never throws. */
  close(): void;
}

/** Writes down where Fogbound has entities before it spawns them, so that none outlasts a crash. */
export class Spawned {
  private sites: SiteRecord[];
  private readonly live = new Set<string>();

  constructor(private readonly records: Records) {
    this.sites = records.read(KEY, SitesSchema) ?? [];
  }

  get count(): number {
    return this.live.size;
  }

  open(dimension: Dimension, { min, max }: Box): Site {
    const record = { dimensionId: dimension.id, min, max };
    const mine = new Map<Entity, string>();
    let clean = true;
    // A crash can save a chunk and lose the record of what was in it.
    this.removeStrays(dimension, record);
    this.store([...this.sites, record]);

    const remove = (entity: Entity): void => {
      const id = mine.get(entity);
      if (id === undefined) return;
      mine.delete(entity);
      this.live.delete(id);
      // An entity that is not valid may only be unloaded.
      let removed = false;
      attempt("removing an entity", () => {
        if (!entity.isValid) return;
        entity.remove();
        removed = true;
      });
      clean &&= removed;
    };
    return {
      spawn: (type, at, yaw): Entity => {
        const wasClean = clean;
        clean = false;
        const entity = dimension.spawnEntity(type, at, { initialRotation: yaw });
        const { id } = entity;
        mine.set(entity, id);
        this.live.add(id);
        clean = wasClean;
        return entity;
      },
      remove,
      close: (): void => {
        for (const entity of [...mine.keys()]) remove(entity);
        const done = clean && attempt("closing a site", () => this.strikeOut(record));
        if (!done) guarded("removing strays", () => this.clear(record))();
      },
    };
  }

  /** For boot: clears every site that the last run left open. */
  async recover(): Promise<void> {
    for (const record of this.sites)
      if (!(await this.tryToClear(record))) guarded("removing strays", () => this.clear(record))();
  }

  private async clear(record: SiteRecord): Promise<void> {
    for (const ticks of RETRY_TICKS) {
      await waitTicks(ticks + 1);
      if (await this.tryToClear(record)) return;
    }
  }

  private async tryToClear(record: SiteRecord): Promise<boolean> {
    let hold;
    try {
      const dimension = world.getDimension(record.dimensionId);
      hold = holdChunks(dimension, record);
      if (!hold) return false;
      await hold.loaded;
      this.removeStrays(dimension, record);
      await waitTicks(SETTLE_TICKS);
      this.removeStrays(dimension, record);
      this.strikeOut(record);
      return true;
    } catch (cause) {
      logFault("removing strays", cause);
      return false;
    } finally {
      hold?.release();
    }
  }

  private removeStrays(dimension: Dimension, { min, max }: Box): void {
    const location = along(min, { x: -1, y: -1, z: -1 }, MARGIN);
    const volume = {
      x: max.x + MARGIN - location.x,
      y: max.y + MARGIN - location.y,
      z: max.z + MARGIN - location.z,
    };
    for (const entity of dimension.getEntities({ location, volume, families: [NAMESPACE] })) {
      if (!this.live.has(entity.id)) entity.remove();
    }
  }

  private strikeOut(record: SiteRecord): void {
    this.store(this.sites.filter((other) => other !== record));
  }

  private store(sites: SiteRecord[]): void {
    if (sites.length === 0) this.records.delete(KEY);
    else this.records.write(KEY, sites);
    this.sites = sites;
  }
}
