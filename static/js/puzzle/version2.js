// Reads the page's part of a version 2 position, which is a Puzzle as JSON in zlib's format.
import { damaged } from "../link/envelope.js";

const MAX_UNPACKED_BYTES = 32_000;

/**
 * Stops at the limit, as a few thousand bytes can unpack to millions.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @returns {Promise<unknown>}
 */
export async function readVersion2(packed) {
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  try {
    return await new Response(stream.pipeThrough(limited)).json();
  } catch {
    if (size <= MAX_UNPACKED_BYTES) throw damaged();
    const limit = MAX_UNPACKED_BYTES.toLocaleString("en");
    throw new Error(`The link is damaged: it unpacks to more than the limit of ${limit} bytes.`);
  }
}
