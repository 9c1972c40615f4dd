import { InputPermissionCategory, type EntityAttributeComponent, type Player } from "@minecraft/server";

const BASE_SPEED = 0.1;
const SPRINT_FACTOR = 1.3;

/** A player's speed, and what they may do with their feet. */
export class Legs {
  private readonly movement: EntityAttributeComponent | undefined;
  private readonly locked = new Set<InputPermissionCategory>();
  private pace = 1;
  private written = 0;

  constructor(private readonly player: Player) {
    this.movement = player.getComponent("minecraft:movement");
  }

  allow(input: InputPermissionCategory, allowed: boolean): void {
    if (allowed !== this.locked.has(input)) return;
    this.player.inputPermissions.setPermissionCategory(input, allowed);
    if (allowed) this.locked.delete(input);
    else this.locked.add(input);
  }

  /** Called every tick: starting or stopping a sprint makes the engine throw our speed away. */
  keepPace(pace: number): void {
    const { movement } = this;
    if (pace !== this.pace) {
      this.pace = pace;
      this.allow(InputPermissionCategory.LateralMovement, pace > 0);
    } else if (pace === 1 || pace === 0 || Math.abs((movement?.currentValue ?? 0) - this.written) < 1e-4) {
      return;
    }
    if (pace === 0) return;
    this.written = BASE_SPEED * pace * (this.player.isSprinting ? SPRINT_FACTOR : 1);
    movement?.setCurrentValue(this.written);
  }

  free(): void {
    this.keepPace(1);
    for (const input of [...this.locked]) this.allow(input, true);
  }
}
