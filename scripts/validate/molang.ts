import type { Addon } from "../build/addon";
import { documentedNames } from "./installed";
import { namesInMolang } from "./molang-syntax";
import { dig, entitiesOf, entriesOf, jsonFiles, stringsOf } from "./packs";
import type { Finding } from "./packs";

/** Places where every string is Molang. Elsewhere, a string is Molang if it reads like it. */
const PLACES = [
  /^\/animations\/[^/]+\/bones\/[^/]+\/(rotation|position|scale)(?!.*lerp_mode)/,
  /^\/animations\/[^/]+\/(anim_time_update|blend_weight|start_delay|loop_delay)$/,
  /\/(transitions|animations|animate|render_controllers|part_visibility)\/\d+\/[^/]+$/,
  /\/scripts\/(initialize|pre_animation|parent_setup|scale)/,
  /^\/render_controllers\//,
  /\/(creation|per_update|per_render|expiration|activation)_expression$/,
];
const READS_LIKE_MOLANG = /(^|[^\w./:])(q|query|v|variable|math)\.\w/i;

function expressionsOf(json: unknown): Map<string, string> {
  const found = new Map<string, string>();
  for (const [path, text] of stringsOf(json)) {
    if (!PLACES.some((place) => place.test(path)) && !READS_LIKE_MOLANG.test(text)) continue;
    // The game joins the lines of these two lists, so a block may span them.
    const whole = path.replace(/(\/scripts\/(initialize|pre_animation))\/\d+$/, "$1");
    found.set(whole, (found.get(whole) ?? "") + text);
  }
  return found;
}

/** Each entity property, with its enum values in any entity. */
function propertiesOf(addon: Addon): Map<string, string[]> {
  const properties = new Map<string, string[]>();
  for (const { json } of entitiesOf(addon).values()) {
    for (const [name, property] of entriesOf(dig(json, "description", "properties"))) {
      const values = stringsOf(dig(property, "values")).map(([, value]) => value);
      properties.set(name, [...(properties.get(name) ?? []), ...values]);
    }
  }
  return properties;
}

export function checkMolang(addon: Addon): Finding[] {
  const documented = documentedNames("molang");
  const properties = propertiesOf(addon);
  const faultsOf = (source: string): string[] => {
    const unknown = namesInMolang(source)
      .map((name) => name.replace(/^q\./, "query."))
      .filter((name) => /^(query|math)\./.test(name) && !documented.has(name.split(".", 2).join("_")))
      .map((name) => `Molang has no ${name}`);
    const reads = [...source.matchAll(/\.property\(\s*'([^']*)'\s*\)(?:\s*[=!]=\s*'([^']*)')?/g)];
    return unknown.concat(
      reads.flatMap(([, name = "", value]) => {
        const values = properties.get(name);
        if (!values) return [`no entity has the property ${name}`];
        return value === undefined || values.includes(value) ? [] : [`${name} is never '${value}'`];
      }),
    );
  };
  return jsonFiles(addon).flatMap(({ file, json }) =>
    [...expressionsOf(json)].flatMap(([path, source]) => {
      try {
        return faultsOf(source).map((fault) => ({ file, message: `${path}: ${fault}` }));
      } catch (error) {
        return [{ file, message: `${path}: bad Molang, ${(error as Error).message}, in: ${source}` }];
      }
    }),
  );
}
