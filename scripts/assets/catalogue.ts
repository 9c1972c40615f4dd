import type { AssetFile } from "./asset";
import { behaviorEntities } from "./behavior/entities";
import { behaviorItems } from "./behavior/items";
import { fogs } from "./effects/fogs";
import { particles } from "./effects/particles";
import { sounds } from "./sounds/definitions";

/** Every file of both packs, but for the manifests, the texts and the script, which the build writes. */
export function packAssets(): AssetFile[] {
  return [...behaviorEntities(), ...behaviorItems(), ...fogs(), ...particles(), ...sounds()];
}
