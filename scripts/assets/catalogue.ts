import type { AssetFile } from "./asset";
import { behaviorEntities } from "./behavior/entities";
import { behaviorItems } from "./behavior/items";
import { clientEntities } from "./client/entities";
import { playerClips } from "./client/player-clips";
import { fogs } from "./effects/fogs";
import { particles } from "./effects/particles";
import { icons } from "./icons/textures";
import { sounds } from "./sounds/definitions";

/** Every file of both packs, but for the manifests, the texts and the script, which the build writes. */
export function packAssets(): AssetFile[] {
  return [
    ...behaviorEntities(),
    ...behaviorItems(),
    ...clientEntities(),
    playerClips(),
    ...icons(),
    ...fogs(),
    ...particles(),
    ...sounds(),
  ];
}
