/** A built file, which scripts/npm.js gzips and writes in base 64. */
declare module "inline:*" {
  const text: string;
  export default text;
}

/** The same, not gzipped. */
declare module "inline-raw:*" {
  const text: string;
  export default text;
}
