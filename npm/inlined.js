// Files that scripts/npm.js has put into a script, so that no bundler or server has to find them.

/**
 * @param {string} inlined Gzipped, in base 64.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function bytesOf(inlined) {
  const zipped = new Blob([Uint8Array.from(atob(inlined), (letter) => letter.charCodeAt(0))]);
  return new Uint8Array(await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
