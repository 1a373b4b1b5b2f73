/** A cell's number: row by row, or ring by ring from the centre, and level after level. A mask does not renumber cells. */
export type Cell = number;

/** A place, in units of about one cell, with y pointing down. */
export type Point = [x: number, y: number];

/** A cell, or the passage between two. */
export type Spot = [Cell] | [Cell, Cell];

export type Grid = "square" | "hex" | "triangle" | "polar" | "upsilon" | "voronoi" | "cube" | "sphere";

export type Wrap = "cylinder" | "torus" | "mobius";

/** Fourteen algorithms, then three labyrinths, and a field with no inner walls. */
export type Algorithm =
  | "backtracker"
  | "hunt-and-kill"
  | "growing-tree"
  | "binary-tree"
  | "sidewinder"
  | "eller"
  | "division"
  | "aldous-broder"
  | "wilson"
  | "kruskal"
  | "prim"
  | "origin-shift"
  | "houston"
  | "true-prim"
  | "unicursal"
  | "classical"
  | "chartres"
  | "open";

export type Shape = "circle" | "hexagon" | "triangle" | "diamond" | "ring" | "heart" | "star";

/** The settings that shape a maze. The same recipe gives the same maze here, in the page and in the command. */
export interface Recipe {
  /** Default `square`. */
  grid?: Grid;
  /** Cells in a row; unused on a polar grid. Default 16. A maze has at most 4,194,304 cells. */
  width?: number;
  /** Rows, or rings. Default 16. */
  height?: number;
  /** How freely passages cross under each other, 0 to 1. Only on one level of squares, with no wrap. Default 0. */
  weave?: number;
  /** Floors, joined by stairs, 1 to 100. Only on squares, hexagons and triangles. Default 1. */
  levels?: number;
  /** Joins the edges of a grid of squares. Default `none`. */
  wrap?: Wrap | "none";
  /** Default `backtracker`. */
  algorithm?: Algorithm;
  /** A whole number or up to 200 characters. A fresh one is drawn if it is left out. */
  seed?: string | number | bigint | null;
  /** How often the growing tree picks a random cell rather than the newest, 0 to 1. Default 0.5. */
  mix?: number;
  /** Stretches passages along rows or rings, or if negative across them, -0.9 to 0.9. Default 0. */
  bias?: number;
  /** How often an algorithm that carves as it walks goes straight on where it can, 0 to 0.9. Default 0. */
  straight?: number;
  /** More moves for origin shift to make, once every cell has been the origin. Default 0. */
  shifts?: number;
  /** The share of dead ends to remove, 0 to 1. Default 0. */
  braid?: number;
  /** The share of cells to block at random, 0 to 0.6. The ends go in the largest piece that is left. Default 0. */
  obstacles?: number;
  /** The share of cells that cost from 2 to 9 to enter, in smooth patches, 0 to 1. Default 0. */
  terrain?: number;
  /** How many rooms to try to place. Default 0. */
  rooms?: number;
  /** The least and the greatest side of a room, 2 to 50 cells. Default `[3, 5]`. */
  roomSize?: [least: number, most: number] | `${number}..${number}` | number;
  /** The share of the cells that lead nowhere to fill in, 0 to 1. Default 0. */
  prune?: number;
  /** How many to place. Default 0. */
  collectibles?: number;
  /** Default `farthest`. */
  ends?: "farthest" | "corners" | "centre" | "rim" | "across" | "random" | [start: Cell, goal: Cell];
  /** A built-in outline, or the packed mask of a link. */
  mask?: Shape | PackedMask;
  /** A picture for the solution to draw, on squares. */
  route?: Shape | PackedMask;
  /** Draws random numbers as py_maze does, so that its seeds give its mazes. */
  compat?: "py_maze";
  /** How the page and the terminal play it. A quest adds doors and boxes to the maze. Default `plain`. */
  mode?: "plain" | "chase" | "quest";
  /** How many percent of the way the player is when the chaser appears, 20 to 90. Default 55. */
  chasePoint?: number;
  /** The chaser's speed, 0 to 5. Default 2. */
  chaseSpeed?: number;
  /** How many doors a quest has, 1 to 9. Default 3. */
  questStages?: number;
}

/** A set of cells as a link holds it, or as `wordMask` and `readMask` give it. It is scaled to fit the maze. */
export type PackedMask = `${Grid}.${string}`;

/** One unit of an algorithm's work. Only `link` and `wall` change the maze. */
export interface Step {
  /**
   * Between two neighbours: `link` opens the wall, `wall` closes it, `move` walks across, and `keep`
   * considers it and leaves it. At one cell, where `from` equals `to`: work may `start` there, `look`
   * at it, or `leave` it finished.
   */
  kind: "start" | "link" | "wall" | "move" | "keep" | "look" | "leave";
  from: Cell;
  to: Cell;
}

export interface Carving extends Generator<Step, void, undefined> {
  /** Every setting, the seed included, as a query string. Give it to `maze` for the finished maze. */
  readonly recipe: string;
  /** What is open before the first step: everything for division, a perfect maze for origin shift, and else nothing. */
  readonly passages: [Cell, Cell][];
}

export interface Stats {
  cells: number;
  /** Cells with exactly one passage. */
  dead_ends: number;
  /** Cells with three or more passages. */
  junctions: number;
  loops: number;
  /** The steps of the solution, or null if there is none. */
  solution: number | null;
  /** What the solution costs, in a maze that has `costs`. */
  cost?: number | null;
  /** Cells in the longest chain of cells that each have exactly two passages. */
  longest_corridor: number;
  /** A rough guide to how hard it is, which tells apart mazes of one size; null if there is no route. */
  effort: number | null;
}

/** Mazewright's JSON document. */
export interface MazeData {
  /** The earliest version of the format that can hold this maze. */
  mazewright: 1 | 2 | 3;
  /** The recipe as a query string; null for a loaded file that had none. */
  recipe: string | null;
  grid: Grid | "labyrinth";
  width: number;
  height: number;
  seed: string | null;
  /** On `voronoi`: the number that, with the size, decides the shapes of the cells. */
  pattern?: number;
  /** On `cube` and `sphere`: the middle of each cell in space. The middle of the solid is the origin. */
  points?: [number, number, number][];
  /** On `voronoi`, `cube` and `sphere`: the neighbours of each cell, clockwise round it. */
  neighbours?: Cell[][];
  /** The cells that are left out, if any. */
  masked?: Cell[];
  /** The cells of the picture that the solution draws. */
  picture?: Cell[];
  /** Those of them that are obstacles, and are drawn solid. */
  blocked?: Cell[];
  /** The number of floors, if there are several. */
  levels?: number;
  wrap?: Wrap;
  /** In a weave, the cells that are passed under. A tunnel is one passage, between the cells on either side. */
  crossings?: Cell[];
  /** Each opening between neighbours once, lower cell first. */
  passages: [Cell, Cell][];
  start: Cell;
  goal: Cell;
  /** The middle of each end's opening in the outer wall, if it has one. */
  doors: { start: Point | null; goal: Point | null };
  collectibles: Spot[];
  /** In a quest, a door opens for whoever has its item, which is in the box of that number. */
  quest?: { doors: { item: number; at: Spot }[]; boxes: { item: number; at: Spot }[]; guide: Spot | null };
  /** What it costs to enter each cell, from 1 to 9, if any costs more than 1. */
  costs?: number[];
  /** Each room's cells, and the passages that lead out of it. */
  rooms?: { cells: Cell[]; doors: [inside: Cell, outside: Cell][] }[];
  /** A cheapest route from the start to the goal, or null if there is none. With no `costs`, that is a shortest route. */
  solution: Cell[] | null;
  /** The middle of each cell, by its number. */
  centres: Point[];
  stats: Stats;
}

/** A tile's column and row. */
export type Tile = [x: number, y: number];

/** A rectangle of tiles. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where things are among the tiles. An end is in its gap in the outer wall, if it has one. */
export interface Places {
  start: Tile;
  goal: Tile;
  collectibles: Tile[];
  /** The doors and boxes of a quest. A door spans its corridor. */
  doors: (Area & { item: number })[];
  boxes: { item: number; at: Tile }[];
  guide: Tile | null;
  /** Each room's floor, and the middle of each gap in its walls. */
  rooms: (Area & { doors: Tile[] })[];
  /** With `solution`: every tile along the route. */
  route?: Tile[] | null;
}

/** `text`, `tiles` and `tiled` are for square grids with no weave, levels or wrap. */
export type Format = "text" | "json" | "svg" | "png" | "pdf" | "gif" | "tiled" | "steps" | "stl" | "tiles";

/** A real length. */
export type Length = `${number}${"mm" | "cm" | "in" | "pt"}`;

export type Icon = "mouse" | "cheese" | "bee" | "flower" | "rocket" | "planet";

export interface DrawingOptions {
  /** The thickness of the walls, 1 to 60 percent of a cell. Default 12. */
  wall?: number;
  /** Draws the corridors of a square maze inset, as those of a weave always are. */
  inset?: boolean;
  /** The colour of the walls: `#1d4ed8`, `#000`, `black` or `white`. */
  ink?: string;
  /** The colour of the background. */
  paper?: string;
  /** Up to 100 characters. In a PDF, a script other than Latin, Greek and Cyrillic needs `font`. */
  title?: string;
  /** The paper of a PDF, or a trim size such as `6x9in`. Default `a4`. */
  page?: "a4" | "letter" | `${number}x${Length}`;
  /** The blank border of a page. */
  margin?: Length;
  /** The real width of a cell, in an SVG, a PDF or an STL. */
  cell?: Length;
  /** Uses no ink but black. */
  black?: boolean;
  /** Prints each maze's algorithm and seed under it. Default true. */
  smallPrint?: boolean;
  /** The content of a TrueType or OpenType font, for a PDF. */
  font?: Uint8Array;
  /** A picture outside the start's door, or the goal's: a built-in one, or the content of a PNG or a JPEG. */
  startPicture?: Icon | Uint8Array;
  goalPicture?: Icon | Uint8Array;
  /** The words of a PDF's legend. */
  startWord?: string;
  goalWord?: string;
  collectWord?: string;
  upWord?: string;
  downWord?: string;
  /** Is told the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface FileOptions extends DrawingOptions {
  /** Draws the route. */
  solution?: boolean;
  /** Leaves out the background of an SVG or a PNG. */
  transparent?: boolean;
  /** How a picture draws the cells: with `walls`, as `ribbons` along the passages, or as `solid` colour. */
  look?: "walls" | "ribbons" | "solid";
  /** The scale of colours in a picture. */
  palette?: "viridis" | "dusk" | "ember" | "ocean" | "graphite";
  /** Draws an SVG, a PNG, a PDF or a GIF as the page shows it, given some keys of a link: `view=race&vs=prim&t=40`. */
  view?: string;
  /** The longer side of an SVG, a PNG or a GIF, in pixels. */
  size?: number;
  /** Draws an SVG's walls and their base as closed outlines. */
  outline?: boolean;
  /** The width of the cut that outlines allow for. It needs `cell`. */
  kerf?: Length;
  /** How far an STL's walls rise from its base. Default 0.6 of a cell. */
  wallHeight?: Length;
  /** The thickness of that base. Default 0.2 of a cell. */
  base?: Length;
  /** How many tiles wide a corridor is, in tiles, a Tiled map or a PNG of tiles. Default 1. */
  corridor?: number;
  /** Makes a PNG of tiles, each exactly this many pixels a side. */
  tile?: number;
  /** Writes only these keys of the JSON. */
  fields?: (keyof MazeData | "tiles")[];
  /** Adds py_maze's measures to its JSON. */
  stats?: boolean;
  /** The length of a GIF, 1 to 60. Default 8. */
  seconds?: number;
  /** Makes text the form that a terminal shows, rather than a save. */
  printed?: boolean;
  /** The walls of printed text. Default `ascii`. */
  style?: "ascii" | "box" | "block";
  /** Writes py_maze's text or JSON instead of ours. */
  compat?: "py_maze";
}

export interface BookOptions extends DrawingOptions {
  /** How many mazes, 1 to 1,000. Default 12. */
  count?: number;
  /** Mazes on a page, 1 to 6. Default 1. */
  perPage?: number;
  /** Makes each maze larger than the last, up to twice the recipe's width and height. */
  grow?: boolean;
  /** Puts the answers at the back. Default true. */
  keys?: boolean;
  /** Puts the mazes in order of effort, and prints their grades. */
  graded?: boolean;
  /** Makes each maze the easiest or the hardest of several seeds: as many as `of`, which is 200 by default. */
  pick?: "easiest" | "hardest";
  of?: number;
  /** Skips any seed whose walls are those of an earlier maze. */
  unique?: boolean;
  /** Your own mazes, in place of the recipe's. Each line is a link, then ` | ` and any title; or `# ` and a chapter's name. */
  list?: string;
  /** A page of front matter, such as a dedication. */
  front?: string;
  /** Keeps lines, marks and type large enough for a press, and lets coloured paper bleed. Default true. */
  press?: boolean;
  /** The grids, outlines and algorithms that the mazes take turns at. */
  grids?: Grid[];
  shapes?: (Shape | PackedMask | "none")[];
  algorithms?: Algorithm[];
  /** How much wider the margin is on the binding side. */
  gutter?: Length;
  /** Begins with a title page, and a blank one behind it. */
  titlePage?: boolean;
  subtitle?: string;
  /** The numbers of the first maze and of the first page. Default 1. */
  first?: number;
  firstPage?: number;
  /** What to print for "Maze" and "Answers", and before the stars of a grade. */
  mazeWord?: string;
  answersWord?: string;
  gradeWord?: string;
}

export interface MazeFile {
  name: string;
  /** The media type. */
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** A sentence that says what the file cannot keep of the maze, such as its quest, or null if it keeps everything. */
  warning: string | null;
}

/** The centre line of a wall, in the units of `centres`. */
export interface Wall {
  from: Point;
  to: Point;
  /** On a round grid, the arc that it follows, as a canvas's `arc` takes it: in radians, clockwise from `from` to `to`. */
  arc?: { centre: Point; radius: number; startAngle: number; endAngle: number };
}

/** `flood` is breadth-first search, and `jps` is jump point search. */
export type Search = "flood" | "dfs" | "dijkstra" | "greedy" | "astar" | "bidirectional" | "jps";

/** `yours` is the solver whose steps a loaded file gave. */
export type Solver = Search | "wall-follower" | "tremaux" | "dead-end-filling" | "theseus" | "yours";

export interface SolverOptions {
  /** The wall follower's hand. Default `left`. */
  hand?: "left" | "right";
  /** Lets a search step diagonally on squares, where no wall touches the corner. That costs √2 times the cell entered. */
  diagonal?: boolean;
  /** How `astar` and `greedy` guess the cost to the goal. By default, the tightest guess that is never too high. */
  heuristic?: "manhattan" | "octile" | "euclidean" | "zero";
  /** What `astar` multiplies its guess by, 1 to 5. Default 1. */
  weight?: number;
}

export interface Solving extends Generator<Step, void, undefined> {
  /** How it ends, however far the steps have been taken. `steps` counts passages walked, or cells examined or filled. */
  readonly result: { solved: boolean; steps: number; route: Cell[]; cost: number | null; expanded: number };
}

/** A finished maze. `JSON.stringify` gives a document that `load`, the page and the command all read. */
export interface LiteMaze extends MazeData {
  /** The maze as SVG markup. */
  svg(options?: Omit<FileOptions, "view" | "look" | "outline" | "onProgress">): string;
  /** A flat square maze as rows of 1 for wall and 0 for floor. With corridors 1 tile wide, there are 2 × height + 1 rows. */
  tiles(options?: { corridor?: number }): (0 | 1)[][];
  /** Where things are in the tiles of the same `corridor`. With `solution`, it has the route too. */
  places(options?: { corridor?: number; solution?: boolean }): Places;
  /** A sentence that says so, if fewer rooms fit than the recipe asked for, or its quest did not. */
  readonly shortfall: string | null;
  /** Every wall that stands, once. Doors are left open. */
  walls(): Wall[];
  /** The steps from the start to each cell, by its number; null if it cannot be reached or is masked. */
  distances(): (number | null)[];
  /** A solver's steps. Default `flood`. In place of the options, the wall follower can be given just its hand. */
  solve(solver?: Solver, options?: SolverOptions | "left" | "right"): Solving;
}

/** Something that a file does not state, and that the reader chose. */
export interface Assumption {
  readonly topic: "walls" | "size" | "ends" | "hidden" | "passed-over";
  /** What was chosen, in words that can be shown to a user. */
  readonly sentence: string;
  /** Whether another choice was likely enough that someone should check it. */
  readonly doubtful: boolean;
}

/** What you can say about a file, where the reader would otherwise have to choose. */
export interface LoadOptions {
  /** The only form to try. */
  inputFormat?: "blocks" | "posts" | "underscores" | "array" | "json" | "hex-digits" | "pyamaze" | "micromouse" | "movingai" | "picture";
  /** The columns and rows of the maze, such as `"20x15"`. */
  cells?: `${number}x${number}`;
  /** Whether the walls are the light pixels or the 0s, rather than the dark pixels or the 1s. */
  invert?: boolean;
  /** The characters of the walls and of the floor, in a text with no header. */
  wallChar?: string;
  openChar?: string;
  /** Which maze to read from a file of several, from 1. */
  nth?: number;
}

/** A finished maze that can be written in every format. */
export interface Maze extends LiteMaze {
  /** For a loaded maze, what was recognised. */
  readonly note: string | null;
  /** For a loaded maze, what its file does not state and the reader chose. */
  readonly assumptions: readonly Assumption[];
  svg(options?: FileOptions): string;
  /** A square maze as a terminal shows it. */
  text(options?: FileOptions): string;
  /** The maze as a file. A Tiled map is followed by its tileset. */
  files(format: Format, options?: FileOptions): MazeFile[];
}

/** A recipe, or a link from the page or its query: as a string, a `URL` or a `URLSearchParams`. */
export type RecipeLike = Recipe | string | { readonly href: string } | Iterable<[string, string]>;

/** The functions of `mazewright/lite`. */
export interface Lite {
  /** The steps of the carving and then of the braid. */
  carve(recipe?: RecipeLike): Carving;
  /** Makes a maze. */
  maze(recipe?: RecipeLike): LiteMaze;
}

/** The functions of `mazewright` and `mazewright/full`. */
export interface Full extends Lite {
  /** Makes a maze. */
  maze(recipe?: RecipeLike): Maze;
  /** Reads the content of a maze file or a picture of a maze. It throws an `Error` that names the cause if it cannot.
   * If the file can be read in two ways, the error's `name` is `"AmbiguousError"`, and an option settles it. */
  load(file: string | Uint8Array | ArrayBuffer, options?: LoadOptions): Maze;
  /** Makes a PDF of numbered mazes, from the recipe's seed and those that follow it. */
  book(recipe?: RecipeLike, options?: BookOptions): MazeFile;
  /** A word in bold letters, for a recipe's `mask` or `route`. It needs about 30 rows, and 20 columns a letter. */
  wordMask(word: string): PackedMask;
  /** A picture or a text drawing, for a recipe's `mask` or `route`. What is dark is inside. */
  readMask(file: string | Uint8Array | ArrayBuffer): PackedMask;
  /** Runs a search, by default `astar`, on every line of a MovingAI scenario file. `name` is the map's file name. */
  scenarios(
    map: string | Uint8Array | ArrayBuffer,
    name: string,
    scenarios: string | Uint8Array | ArrayBuffer,
    solver?: Search,
  ): { expected: number; cost: number | null; expanded: number }[];
}
