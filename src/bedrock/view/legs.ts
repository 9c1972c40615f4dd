import { InputPermissionCategory, type EntityAttributeComponent, type Player } from "@minecraft/server";

const BASE_SPEED = 0.1;
const SPRINT_FACTOR = 1.3;
/** The engine keeps the speed in single precision. */
const TOLERANCE = 1e-5;

function isSame(a: number, b: number): boolean {
  return Math.abs(a - b) < TOLERANCE;
}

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
    } else if (pace === 1 || pace === 0 || isSame(movement?.currentValue ?? 0, this.written)) {
      return;
    }
    if (pace === 0) return;
    this.written = BASE_SPEED * pace * (this.player.isSprinting ? SPRINT_FACTOR : 1);
    // A walk at 130% is the engine's own sprint, and a change of gait would go unnoticed.
    if (pace !== 1 && isSame(this.written, BASE_SPEED * SPRINT_FACTOR)) this.written += 3 * TOLERANCE;
    movement?.setCurrentValue(this.written);
  }

  free(): void {
    this.keepPace(1);
    for (const input of [...this.locked]) this.allow(input, true);
  }
}
