import type { Wordings } from "../../src/text/wording";
import { loadSource } from "./bundle";
import { jsonBytes, utf8 } from "./files";
import type { Files } from "./files";

/** Each locale, and the place of its language in a wording. */
const LOCALES = { en_US: 0, en_GB: 0, ru_RU: 1 } as const;

export function languageFiles(wordings: Wordings): Files {
  const files: Files = new Map([["texts/languages.json", jsonBytes(Object.keys(LOCALES))]]);
  for (const [locale, place] of Object.entries(LOCALES)) {
    const lines = Object.entries(wordings).map(([key, wording]) => {
      if (/[\r\n\t]/.test(wording[place]) || /[\s=#]/.test(key)) {
        throw new Error(
          `The phrase "${key}" (${locale}) does not fit a .lang line: no line breaks or tabs, and no space, = or # in a key.`,
        );
      }
      return `${key}=${wording[place]}\n`;
    });
    files.set(`texts/${locale}.lang`, utf8(lines.join("")));
  }
  return files;
}

export async function packTexts(root: string): Promise<{ behavior: Files; resource: Files }> {
  const [{ KEY_PREFIX, PHRASEBOOK }, { PACK_PHRASES }] = await Promise.all([
    loadSource<{ KEY_PREFIX: string; PHRASEBOOK: Wordings }>(root, "src/text/phrasebook.ts"),
    loadSource<{ PACK_PHRASES: Wordings }>(root, "src/text/phrases/pack.ts"),
  ]);
  const heading = Object.entries(PACK_PHRASES).filter(([key]) => key.startsWith("pack."));
  const phrases = Object.entries(PHRASEBOOK).map(([key, wording]) => [KEY_PREFIX + key, wording] as const);
  return {
    behavior: languageFiles(Object.fromEntries(heading)),
    resource: languageFiles({ ...PACK_PHRASES, ...Object.fromEntries(phrases) }),
  };
}
