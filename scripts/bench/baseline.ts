/** The obvious polling loop, which every time is divided by. */
export const BASELINE_SCRIPT = `
import { system, world } from "@minecraft/server";

const props = Array.from({ length: 30 }, (_, i) => ({ x: (i % 6) * 12.5 - 30, y: 64, z: Math.floor(i / 6) * 12.5 - 25 }));

function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

system.runInterval(() => {
  for (const player of world.getAllPlayers()) {
    const at = player.location;
    const crouching = player.isSneaking;
    let near = false;
    for (const prop of props) {
      if (distance(at, prop) < 2.5) near = true;
    }
    player.onScreenDisplay.setActionBar(near ? (crouching ? "Repairing" : "Crouch to repair") : "Find a generator");
  }
}, 1);
`;
