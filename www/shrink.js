// Shrinks a picture, in the page or in a worker.

/**
 * Returns a picture's pixels, scaled down to at most `side` wide and high.
 * @param {ImageBitmap | HTMLImageElement} picture
 * @param {number} side
 * @param {(width: number, height: number) => CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D | null} blank
 * @returns {ImageData | undefined}
 */
export function shrunk(picture, side, blank) {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const [width, height] = [Math.max(1, Math.round(picture.width * scale)), Math.max(1, Math.round(picture.height * scale))];
  const context = blank(width, height);
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(picture, 0, 0, width, height);
  return context?.getImageData(0, 0, width, height);
}
