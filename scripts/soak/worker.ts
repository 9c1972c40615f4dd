import { playBatch, type Batch } from "./batch";

function send(message: unknown): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function work(batch: Batch): Promise<void> {
  // Each result is sent before the next run begins, so that progress shows and a dead parent is noticed.
  for (const result of playBatch(batch)) if (await send(result)) return;
  process.disconnect();
}

process.once("message", (batch: Batch) => void work(batch));
