import { PNG } from "pngjs";
import { format, resolveConfig } from "prettier";
import { createOggEncoder } from "wasm-media-encoders";
import type { Asset } from "./asset";
import type { Picture } from "./pixels/picture";
import { SAMPLE_RATE } from "./sounds/synth";

export function encodePng({ width, height, data }: Picture): Buffer {
  const png = new PNG({ width, height });
  png.data.set(data);
  return PNG.sync.write(png);
}

async function encodeOgg(samples: Float32Array): Promise<Buffer> {
  const encoder = await createOggEncoder();
  // The serial number is random unless given, and would change the file on every run.
  encoder.configure({ sampleRate: SAMPLE_RATE, channels: 1, vbrQuality: 3, oggSerialNo: 1 });
  // The encoder reuses its buffer, so each part is copied.
  const body = Buffer.from(encoder.encode([samples]));
  return Buffer.concat([body, Buffer.from(encoder.finalize())]);
}

export async function encode(path: string, asset: Asset): Promise<Buffer> {
  switch (asset.kind) {
    case "json":
      return Buffer.from(
        await format(JSON.stringify(asset.value), { ...(await resolveConfig(path)), filepath: path }),
      );
    case "picture":
      return encodePng(asset.picture);
    case "sound":
      return encodeOgg(asset.samples);
  }
}
