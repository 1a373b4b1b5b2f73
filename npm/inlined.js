// Files that scripts/npm.js has put into a script, so that no bundler or server has to find them.

/**
 * @param {string} inlined In base 64.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function decoded(inlined) {
  // A plain loop is several times as fast as `Uint8Array.from`, which matters for megabytes.
  const text = atob(inlined);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * @param {string} inlined Gzipped, in base 64.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function bytesOf(inlined) {
  const zipped = new Blob([decoded(inlined)]);
  return new Uint8Array(await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
