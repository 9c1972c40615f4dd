import { type ItemStack, type Player, world } from "@minecraft/server";
import { guarded } from "../log";
import { Belongings } from "./belongings";
import { readToken } from "./token";
import { handOver } from "./unpack";

const REACH = 2;

/** A member's kit stays with them when they die, but what another add-on gave them would fall into the void. */
export class DeathDrops {
  private readonly stacks = new Map<string, ItemStack[]>();

  start(): void {
    world.afterEvents.entityDie.subscribe(
      guarded("collecting a member's drops", (event) => {
        const player = event.deadEntity as Player | undefined;
        if (player && readToken(player)?.phase === "kept") this.collect(player);
      }),
      { entityTypes: ["minecraft:player"] },
    );
  }

  private collect(player: Player): void {
    const id = player.id;
    const query = { type: "minecraft:item", location: player.location, maxDistance: REACH };
    for (const drop of player.dimension.getEntities(query)) {
      const stack = drop.getComponent("minecraft:item")?.itemStack;
      if (stack === undefined) continue;
      drop.remove();
      this.stacks.set(id, [...(this.stacks.get(id) ?? []), stack]);
    }
  }

  handBack(player: Player, id: string): void {
    const stacks = this.stacks.get(id);
    if (stacks === undefined) return;
    const belongings = new Belongings(player);
    const held = belongings.all();
    for (const stack of [...stacks]) {
      handOver(player, belongings, held, stack);
      stacks.shift();
    }
    this.stacks.delete(id);
  }
}
