import type { Entity, Player } from "@minecraft/server";
import { within } from "../../arena/space";
import { ENTITY } from "../ids";
import { travel } from "../world/travel";
import type { Perch } from "./perch";
import type { Scene } from "./scene";

/** An invisible mount. Its rider keeps their own camera, and has nothing to steer. */
export class Seat {
  private entity: Entity | undefined;
  private perch: Perch | undefined;
  /** False while the engine refuses to seat them: the player is then moved in its place. */
  private seated = false;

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
    if (!this.entity?.isValid) {
      this.release();
      this.entity = this.scene.site.spawn(ENTITY.seat, perch.at, perch.yaw);
    } else {
      this.entity.teleport(perch.at, { rotation: { x: 0, y: perch.yaw } });
    }
    if (check && this.seated) this.seated = this.player.hasComponent("minecraft:riding");
    if (this.seated) return;
    travel(this.player, perch.at, this.scene.dimension);
    if (check || !last)
      this.seated = this.entity.getComponent("minecraft:rideable")?.addRider(this.player) ?? false;
  }

  release(): void {
    const { entity } = this;
    this.entity = undefined;
    this.seated = false;
    if (!entity) return;
    try {
      if (entity.isValid) entity.getComponent("minecraft:rideable")?.ejectRiders();
    } finally {
      this.scene.site.remove(entity);
    }
  }
}
