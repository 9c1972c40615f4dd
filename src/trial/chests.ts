import { ticksOf } from "../settings/values";
import { leadsWorkOn } from "./crews";
import { stepped, type Chest, type Survivor, type Trial } from "./state";
import { switchFlashlight } from "./transitions";

/** One tick of searching, no faster for two. A survivor carries one thing, so the find replaces what they had. */
export function searchChest(trial: Trial, survivor: Survivor, chest: Chest): void {
  const { loot } = chest;
  if (!loot || !leadsWorkOn(trial, survivor, chest)) return;
  chest.progress = stepped(chest.progress, trial.rates.search);
  if (chest.progress < 1) return;
  chest.loot = undefined;
  switchFlashlight(trial, survivor, false);
  survivor.loot = loot;
  survivor.batteryTicks = loot === "flashlight" ? ticksOf(trial.rules["item.battery"]) : 0;
  trial.events.push({ kind: "looted", survivor, chest, loot });
}
