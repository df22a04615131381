// The JSON that the server sends. docs/browser.md lists the routes, docs/protocol.md the view.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {{glyph: string, letter: string, label: string}} Mark
 * @typedef {Box & {name: string, shape: "square" | "hexagon" | "circle", tint?: string,
 *   mark?: Mark, backdrop?: boolean, alert?: boolean}} Site
 * @typedef {{site: string, seat: number | null, count: number,
 *   look: "disc" | "pawn" | "figure" | "block" | "die" | "pile" | "wedge" | "tile" | "card",
 *   id?: string, glyph?: string, letter?: string, label?: string, facing?: number,
 *   ink?: string}} Token
 * @typedef {{name: string, title: string, text: string, seat: number | null}} Panel
 * @typedef {Point & {text: string}} Label
 * @typedef {{name: string, colour: string, symbol: string, team?: string, chosen?: string}} Seat
 *   `chosen` is its player's own symbol.
 * @typedef {{x1: number, y1: number, x2: number, y2: number}} Line
 * @typedef {{sites: Site[], tokens: Token[], panels: Panel[], labels: Label[],
 *   lines?: Line[]}} Picture
 * @typedef {{kind: "site" | "token" | "choice", name: string, glyph?: string}} Pick
 * @typedef {{name: string, display: string, pass: boolean, ways: Pick[][]}} Move
 * @typedef {Picture & {status: string, seat: number | null, moves: Move[], choices: string[],
 *   seats: (Seat & {score: number, rank: number})[]}} View
 * @typedef {{effect: "say" | "place" | "move" | "remove" | "convert" | "roll" | "reveal",
 *   seat: number | null, sites: string[], words: string}} GameEvent
 */

/**
 * A frame is the game after that many steps, with what the last of them did.
 * @typedef {{steps: number, events: GameEvent[], picture: Picture, position: string | null}} Frame
 * @typedef {{seat: number, text: string, chance: boolean, notable?: boolean}} Step
 * @typedef {{name: string, human: boolean, has_stake: boolean, resigned: boolean,
 *   symbol: string, side: number}} Player
 * @typedef {{verdict: string, reason: string, seed: string | null, awards: Award[]}} Result
 * @typedef {{id: string, revision: number, variant: string, players: Player[], view: View,
 *   person: number | null, turn: number, steps: Step[], story: number, undoer: number | null,
 *   recent: {steps: number, events: GameEvent[]}[], position: string | null, suffix: string,
 *   can_draw: boolean, resigning_ends: boolean, practice: boolean,
 *   clock: {control: string, running: number | null, left: number[]} | null,
 *   awaiting: "move" | "roll" | "table" | "handover" | "nothing", can_undo: boolean,
 *   notices: string[], result: Result | null, shared: boolean, hint?: string}} Game
 * @typedef {{id: string, variant: string, players: string[], steps: number,
 *   time: number, status: string}} SavedGame
 * @typedef {{unfinished: SavedGame[], finished: SavedGame[], named: SavedGame[],
 *   faults: string[]}} Saves
 */

/**
 * Chances go from 0 to 1.
 * @typedef {{step: number, seat: number, move: string, before: number, after: number,
 *   lapse: "inaccuracy" | "mistake" | "blunder" | null, better: string | null,
 *   comment?: string}} ReviewedMove
 * @typedef {{accuracy: number | null, inaccuracies: number, mistakes: number, blunders: number,
 *   errors: number, luck: number | null}} ReviewedSeat
 * @typedef {{moves: ReviewedMove[], seats: ReviewedSeat[], turning_points: number[],
 *   curves: {side: string, seat: number, points: [number, number][]}[], unjudged: number}} Review
 */

/**
 * @typedef {{name: string, level: number, xp: number, played: number, won: number,
 *   win_percentage: number, symbols: string[], symbol: string}} Profile
 * @typedef {{profile: Profile, xp: number, unlocked: string[], best_share?: number,
 *   best_score?: number}} Award
 * @typedef {{name: string, by: "wins" | "share" | "score", entries: {rank: number, name: string,
 *   wins: number, played: number, share?: number, score?: number}[]}} Leaderboard
 * @typedef {{profiles: Profile[], leaderboards: Leaderboard[]}} Scores
 */

/**
 * @typedef {null | boolean | number | string | unknown[] | {[key: string]: unknown}} Value
 * @typedef {{name?: string, help?: string, expects: string, minimum?: number, maximum?: number,
 *   type: "integer" | "boolean" | "choice" | "text" | "square" | "list" | "map" | "record" |
 *   "one_of", choices?: string[], fields?: Option[], item?: Option, alternatives?: Option[],
 *   default?: Value, secret?: boolean, main?: boolean, computed?: boolean}} Option
 * @typedef {{path: string, message: string}} Problem
 * @typedef {{id: string, label: string, kind: "brush" | "button" | "switch",
 *   seat: number | null, glyph: string}} Tool
 * @typedef {{id: string, title: string, help: string, tools: Tool[], seats: Seat[],
 *   picture: Picture}} Canvas
 * @typedef {{canvas: string, tool: string, site: string, switches: string[]}} Stroke
 * @typedef {{how_to_play: string, details: string, notation: string}} RulesHelp
 * @typedef {{seats: Seat[], picture: Picture}} Preview
 */

/**
 * A draft is a variant by its name, and what the user has changed. A null option is its default.
 * @typedef {{variant: string, rules: Record<string, Value>, description?: string,
 *   position?: string}} Draft
 * @typedef {{description: string, editable: boolean, options: Option[],
 *   values: Record<string, Value>, problems: Problem[],
 *   playable: (Preview & {bots: string[], book: RulesHelp, has_positions: boolean, text?: string,
 *   seeded_start: boolean, clock: string, leaderboard?: string | null}) | null}} Verdict
 * @typedef {{path: string, movable: boolean, version: string, filed: Draft, draft: Draft,
 *   lines: string[], fault?: string}} FileStatus The path is empty unless the file is the user's.
 * @typedef {{name: string, file: string, exists: boolean, hides: boolean, replaces: string,
 *   lines: string[], dependents: string[]}} SavePlan
 * @typedef {Verdict & {canvases: Canvas[], position: string, file: FileStatus,
 *   painted: Record<string, Value>}} EditorVerdict
 * @typedef {Partial<Preview> & {name: string, game: string, description: string,
 *   editable: boolean, folded?: boolean, stands_alone?: boolean}} ListedVariant
 */

/**
 * A screen returns its content. `signal` aborts when the user leaves it.
 * @typedef {(name: string, signal: AbortSignal) => Promise<HTMLElement>} Screen
 */

export {};
