import type { Entity, EntityRideableComponent, Player } from "@minecraft/server";
import { within } from "../../arena/space";
import { ENTITY } from "../ids";
import { travel } from "../world/travel";
import type { Perch } from "./perch";
import type { Scene } from "./scene";

/** An invisible mount. Its rider keeps their own camera, and has nothing to steer. */
export class Seat {
  private entity: Entity | undefined;
  private rideable: EntityRideableComponent | undefined;
  private perch: Perch | undefined;
  /** False while the engine refuses to seat them: the player is then moved in its place. */
  private seated = false;
  /** Whether this engine unseats a rider when their seat is teleported. The first move shows it. */
  private dropsRider: boolean | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly player: Player,
  ) {}

  /** `check` also makes sure that they are still on it, since no lock blocks every way off. */
  holdAt(perch: Perch, check: boolean): void {
    const last = this.perch;
    const moved = !last || !within(last.at, perch.at, 0.01);
    if (!moved && !check) return;
    this.perch = perch;
    if (!this.entity || (check && !this.entity.isValid)) this.spawn(perch);
    else if (moved) this.move(this.entity, perch);
    if (check && this.seated) this.seated = this.player.hasComponent("minecraft:riding");
    if (this.seated) return;
    travel(this.player, perch.at, this.scene.dimension);
    if (check || !last) this.seat();
  }

  release(): void {
    const { entity } = this;
    this.entity = undefined;
    this.seated = false;
    if (!entity) return;
    try {
      if (entity.isValid) this.rideable?.ejectRiders();
    } finally {
      this.scene.site.remove(entity);
    }
  }

  private spawn({ at, yaw }: Perch): void {
    this.release();
    this.entity = this.scene.site.spawn(ENTITY.seat, at, yaw);
    this.rideable = this.entity.getComponent("minecraft:rideable");
  }

  private move(entity: Entity, perch: Perch): void {
    try {
      entity.teleport(perch.at, { rotation: { x: 0, y: perch.yaw } });
    } catch (cause) {
      // Asking first would double the cost of a carry, for the rare command that removes the seat.
      if (entity.isValid) throw cause;
      return this.spawn(perch);
    }
    if (!this.seated) return;
    this.dropsRider ??= !this.player.hasComponent("minecraft:riding");
    if (this.dropsRider) this.seat();
  }

  private seat(): void {
    this.seated = this.rideable?.addRider(this.player) ?? false;
  }
}
