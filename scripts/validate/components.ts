import type { Addon } from "../build/addon";
import { documentedNames } from "./installed";
import { dig, entitiesOf, entriesOf, itemsOf, jsonFiles, keysOf, stringsOf } from "./packs";
import type { Finding, JsonFile } from "./packs";

function unknownComponents({ file, json }: JsonFile, known: Set<string>): Finding[] {
  const groups = entriesOf(dig(json, "component_groups")).map(([, group]) => group);
  return [dig(json, "components"), ...groups]
    .flatMap(keysOf)
    .filter((name) => !name.startsWith("minecraft:") || !known.has(name.replace(/[:.]/g, "_")))
    .map((name) => ({ file, message: `the game has no component "${name}"` }));
}

function unknownGroups({ file, json }: JsonFile): Finding[] {
  const groups = keysOf(dig(json, "component_groups"));
  return stringsOf(dig(json, "events"))
    .filter(([path, group]) => /\/component_groups\/\d+$/.test(path) && !groups.includes(group))
    .map(([, group]) => ({ file, message: `an event names the missing component group "${group}"` }));
}

export function checkComponents(addon: Addon): Finding[] {
  const ofItems = documentedNames("item_components");
  const ofEntities = documentedNames("entity");
  // Format 1.26.10 split it into pushable_by_block and pushable_by_entity.
  const ofNewEntities = new Set([...ofEntities].filter((name) => name !== "minecraft_pushable"));
  const isNew = ({ file }: JsonFile): boolean => {
    const format = String(dig(jsonFiles(addon, file)[0]?.json, "format_version"));
    return format.localeCompare("1.26.10", "en", { numeric: true }) >= 0;
  };
  return [
    ...[...itemsOf(addon).values()].flatMap((item) => unknownComponents(item, ofItems)),
    ...[...entitiesOf(addon).values()].flatMap((entity) => [
      ...unknownComponents(entity, isNew(entity) ? ofNewEntities : ofEntities),
      ...unknownGroups(entity),
    ]),
  ];
}
