import { ticksOf } from "../settings/values";
import { isComplete, type Chest, type Survivor, type Trial } from "./state";
import { switchFlashlight } from "./transitions";

/** One tick of searching. A survivor carries one thing, so the find replaces what they had. */
export function searchChest(trial: Trial, survivor: Survivor, chest: Chest): void {
  const { loot } = chest;
  chest.progress = Math.min(1, chest.progress + 1 / ticksOf(trial.rules["item.chest"]));
  if (!loot || !isComplete(chest.progress)) return;
  chest.loot = undefined;
  switchFlashlight(trial, survivor, false);
  survivor.loot = loot;
  survivor.batteryTicks = loot === "flashlight" ? ticksOf(trial.rules["item.battery"]) : 0;
  trial.events.push({ kind: "looted", survivor, chest, loot });
}
