import { posix } from "node:path";
import { Diagnoser, DiagnosticSeverity } from "bc-minecraft-bedrock-diagnoser";
import type { DiagnoserContext } from "bc-minecraft-bedrock-diagnoser";
import { MinecraftData, ProjectData } from "bc-minecraft-bedrock-project";
import type { TextDocument } from "bc-minecraft-bedrock-project";
import { MCProject } from "bc-minecraft-project";
import { PACK_KINDS } from "../build/addon";
import type { Addon } from "../build/addon";
import { textOf } from "../build/files";
import { filesOf } from "./packs";
import type { Finding } from "./packs";

/** The Blockception diagnoser follows references between files. This hosts it on the packs in memory. */
export function checkWithDiagnoser(addon: Addon): Finding[] {
  const findings: Finding[] = [];
  const documents = new Map<string, TextDocument>(
    [...filesOf(addon)].map(([file, bytes]) => [
      `/${file}`,
      { uri: `/${file}`, getText: () => textOf(bytes) },
    ]),
  );
  const context: DiagnoserContext = {
    getDocument: (uri) => documents.get(posix.normalize(uri.replaceAll("\\", "/"))),
    // It only ever asks for all sounds or all textures, as `**/sounds/**/*.{fsb,wav,ogg}`.
    getFiles: (folder, [pattern = ""]) => {
      const [, subfolder = "", endings = ""] = /^\*\*\/(\w+)\/.*\{(.*)\}$/.exec(pattern) ?? [];
      return [...documents.keys()].filter(
        (uri) =>
          uri.startsWith(`${folder}/${subfolder}/`) &&
          endings.split(",").includes(posix.extname(uri).slice(1)),
      );
    },
    getProjectData: () => data,
    getDiagnoser: ({ uri }, project) => ({
      context,
      project,
      add: (_position, message, severity, code) => {
        if (severity >= DiagnosticSeverity.warning)
          findings.push({ file: uri.slice(1), message: `${code}: ${message}` });
      },
      done: () => undefined,
    }),
  };
  const project = new ProjectData(context);
  const data = new MinecraftData(project);
  for (const kind of PACK_KINDS) project.addPack(`/${kind}_pack/manifest.json`, MCProject.createEmpty());
  const texts = [...documents.values()].filter(({ uri }) => /\.(json|lang)$/.test(uri));
  for (const document of texts) project.process(document);
  const diagnoser = new Diagnoser(context);
  for (const document of texts) diagnoser.process(document);
  return findings;
}
