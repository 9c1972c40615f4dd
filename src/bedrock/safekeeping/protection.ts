import { system, world } from "@minecraft/server";
import { attempt } from "../attempt";
import { isUnstoppable } from "../guards/damage";
import { listener } from "../guards/listener";

/** Shields players on their way home. It cancels damage, since an effect would displace their own. */
export class Protection {
  /** Each grant is its own object, so that an earlier one running out does not end a later one. */
  private readonly grants = new Map<string, object>();
  private readonly shield = listener(
    "protecting a returning player",
    () => world.beforeEvents.entityHurt,
    (event) => {
      if (this.grants.has(event.hurtEntity.id) && !isUnstoppable(event.damageSource.cause))
        event.cancel = true;
    },
  );

  /** Replaces whatever protection the player had. */
  grant(id: string, ticks: number): void {
    attempt("protecting a returning player", () => {
      const grant = {};
      system.runTimeout(() => {
        if (this.grants.get(id) === grant) this.end(id);
      }, ticks);
      this.grants.set(id, grant);
    });
    this.shield.turn(this.grants.size > 0);
  }

  end(id: string): void {
    this.grants.delete(id);
    this.shield.turn(this.grants.size > 0);
  }
}
