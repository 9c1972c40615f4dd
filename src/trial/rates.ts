import type { Settings } from "../settings/table";
import { ticksOf } from "../settings/values";

/** The settings that are needed in every tick, worked out once: progress per tick, and spans in ticks. */
export interface Rates {
  repair: number;
  regression: number;
  heal: number;
  medkit: number;
  rescue: number;
  search: number;
  gate: number;
  wiggle: number;
  camp: number;
  campDelayTicks: number;
  bleedOutTicks: number;
}

function perTick(seconds: number): number {
  return 1 / ticksOf(seconds);
}

export function ratesOf(rules: Settings): Rates {
  const repair = perTick(rules["generator.repair"]);
  return {
    repair,
    regression: (repair * rules["generator.regression"]) / 100,
    heal: perTick(rules["survivor.heal"]),
    medkit: perTick(rules["item.medkit"]),
    rescue: perTick(rules["hook.rescue"]),
    search: perTick(rules["item.chest"]),
    gate: perTick(rules["obstacle.gate"]),
    wiggle: perTick(rules["survivor.wiggle"]),
    camp: perTick(rules["hook.camp-fill"]),
    campDelayTicks: ticksOf(rules["hook.camp-delay"]),
    bleedOutTicks: ticksOf(rules["survivor.bleed-out"]),
  };
}
