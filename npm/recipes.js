// Recipes and options, from what a program gives to the query strings that the modules read.

/** @import { Recipe, RecipeLike } from "./types.d.ts" */
/** @import * as Core from "./lite.js" */

/** @type {(value: unknown) => string} */
const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/** @type {(value: unknown) => string} */
const described = (value) => (typeof value === "object" && value !== null ? `a value of type ${kindOf(value)}` : typeof value === "string" ? JSON.stringify(value) : String(value));

/**
 * A link or its query, if that is what a recipe is.
 * @param {unknown} recipe
 * @returns {string | undefined}
 */
export function linkOf(recipe) {
  if (["URL", "URLSearchParams", "Location"].includes(kindOf(recipe))) return String(recipe);
  return typeof recipe === "string" && /^$|=/.test(recipe) ? recipe : undefined;
}

/**
 * A recipe as a query string that names every setting, the seed included.
 * @param {Pick<typeof Core, "fullRecipe" | "settings">} core
 * @param {RecipeLike} recipe
 * @returns {string}
 */
export function recipeQuery(core, recipe) {
  const link = linkOf(recipe);
  if (link !== undefined) return core.fullRecipe(link);
  if (kindOf(recipe) !== "Object") throw new Error(`${described(recipe)} is not a recipe: give an object such as { seed: 1 }, or a link`);
  /** @type {{ name: string, key: string, share?: [least: number, most: number] }[]} */
  const settings = core.settings();
  const names = settings.map(({ name }) => name.replace(/-(.)/g, (_, /** @type {string} */ letter) => letter.toUpperCase()));
  const pairs = new URLSearchParams();
  for (const [name, value] of Object.entries(/** @type {Recipe} */ (recipe))) {
    const setting = settings[names.indexOf(name)];
    if (!setting) throw new Error(`${JSON.stringify(name)} is not one of ${names.join(", ")}`);
    if (value === undefined || value === null) continue;
    if (setting.share) pairs.set(setting.key, percent(name, value, setting.share));
    else pairs.set(setting.key, ["ends", "roomSize"].includes(name) && Array.isArray(value) ? value.join("-") : word(name, value));
  }
  return core.fullRecipe(pairs.toString(), true);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {string}
 */
function word(name, value) {
  if (typeof value === "string" || typeof value === "bigint" || Number.isFinite(value)) return String(value);
  throw new Error(`${name}: ${described(value)} is neither a number nor a string`);
}

/**
 * @param {string} name
 * @param {unknown} share
 * @param {[number, number]} range
 * @returns {string}
 */
function percent(name, share, [least, most]) {
  if (typeof share === "number" && share >= least && share <= most) return (share * 100).toFixed(1);
  throw new Error(`${name}: ${described(share)} is not a number from ${least} to ${most}`);
}

/**
 * Refuses options that are not an object, which would otherwise be read as none.
 * @template {object} T
 * @param {T | undefined} options
 * @returns {Partial<T>}
 */
export function given(options) {
  if (options === undefined || kindOf(options) === "Object") return options ?? {};
  throw new Error(`${described(options)} is not a set of options: give an object`);
}

/**
 * Export options as a query string.
 * @param {object} options
 * @returns {string}
 */
export function optionsQuery(options) {
  const pairs = new URLSearchParams();
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || value === null) continue;
    const text = typeof value === "boolean" ? String(value) : [value].flat().map((item) => word(name, item)).join();
    pairs.set(name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), text);
  }
  return pairs.toString();
}
