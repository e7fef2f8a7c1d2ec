// What the screen shows of a position: the status, the map, the side panel and the choices.
import { formatColumns } from "../../base/columns.ts";
import { quoteIfNeeded } from "../../base/fields.ts";
import { formatPercent } from "../../base/format.ts";
import { type Size, truncate } from "../../base/width.ts";
import type { PlaceStyle, Scene, SceneBoard, SceneChoices } from "../../play/scene.ts";
import type { SpyStep } from "../agents/review.ts";
import { formatSpyCommand } from "../rules/notation.ts";
import { HUNTER, SPY, type SpyState, type SpyView } from "../rules/state.ts";
import { weightAt } from "../solver/belief.ts";
import { LEGEND_TIP } from "./board.ts";
import type { SpyCommands } from "./commands.ts";
import { isSpyView, ownNode, type SpyContext } from "./context.ts";
import { formatUnmarkedOdds, legalRoads, spyMapKey, spyMapMarks } from "./marks.ts";
import { COSTLY_MARK } from "./move_list.ts";
import { sortByChance } from "./odds.ts";
import { formatStatus } from "./seat_text.ts";

/** The rows that the map leaves for a note about the odds. */
const NOTE_ROWS = 1;
const MIN_HIGH_ODDS = 0.3;
const MIN_MEDIUM_ODDS = 0.1;
const MAX_LIKELY_NODES = 3;
const MAX_TOLLS_LISTED = 6;
const MAX_PANEL_NAME_WIDTH = 11;

/** The position that a scene shows. */
interface Position {
  readonly view: SpyView;
  readonly previous?: SpyView;
  /** The whole state, which only the review of a finished game shows. */
  readonly revealed?: SpyState;
}

/** Returns the style of each node that has one. A later style replaces an earlier one. */
function nodeStyles(context: SpyContext, position: Position): Map<number, PlaceStyle> {
  const { view, previous, revealed } = position;
  const styles = new Map<number, PlaceStyle>();
  const paint = (nodes: readonly number[], style: PlaceStyle): void => {
    for (const node of nodes) styles.set(node, style);
  };
  const { nodes, weights } = context.planner.belief(view);
  const withOdds = (min: number): number[] =>
    isSpyView(view) ? [] : nodes.filter((_, i) => weights[i] >= min);
  paint(withOdds(0), "lowOdds");
  paint(withOdds(MIN_MEDIUM_ODDS), "mediumOdds");
  paint(legalRoads(context, view).map(({ to }) => to), "reachable");
  if (previous) paint([previous.hunter.at, ownNode(previous)], "lastMove");
  paint(withOdds(MIN_HIGH_ODDS), "highOdds");
  paint(view.hunter.spycams, "danger");
  if (isSpyView(view)) paint([view.hunter.at], "opponent");
  else if (revealed) paint([revealed.spy], "opponent");
  else if (nodes.length === 1) paint(nodes, "opponent");
  paint([ownNode(view)], "own");
  return styles;
}

function drawBoard({ context, board }: SpyCommands, position: Position, size: Size): SceneBoard {
  const { view, revealed } = position;
  board.resize({ columns: size.columns, rows: Math.max(1, size.rows - NOTE_ROWS) });
  const known = spyMapMarks(context, view).marks;
  const marks = new Map(known);
  if (revealed) marks.set(revealed.spy, revealed.spy === view.hunter.at ? "[@S]" : "[S]");
  const { lines, positions } = board.layout.drawWithPositions(marks, board.focusNodes(view));
  const notes = [...formatUnmarkedOdds(context, view, known), ...board.directionsToSpy(view)];
  const styles = nodeStyles(context, position);
  return {
    lines: [...lines, ...notes.map((note) => truncate(note, size.columns))].slice(0, size.rows),
    places: positions.map((place) => ({ ...place, style: styles.get(place.id) })),
    key: [...spyMapKey(marks), ...board.layout.legend().length > 0 ? [LEGEND_TIP] : []],
  };
}

/** Returns a heading and a table of nodes, of which at most `maxRows` are listed. */
function formatSection(heading: string, rows: [string, string][], maxRows: number): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, maxRows).map(([name, value]) =>
    [truncate(name, MAX_PANEL_NAME_WIDTH), value] as const
  );
  return [heading, ...formatColumns(shown)];
}

function formatPanel(commands: SpyCommands, view: SpyView): string[] {
  const { map, planner } = commands.context;
  const odds = sortByChance(map, planner.belief(view))
    .map(([name, chance]): [string, string] => [name, formatPercent(chance)]);
  if (isSpyView(view)) return formatSection("The hunter's odds:", odds, MAX_LIKELY_NODES);
  const moves = commands.listMoves(view);
  const tolls = moves.roads.map((road): [string, string] => [
    road.name,
    road.toll + (moves.isCostly(road) ? COSTLY_MARK : ""),
  ]);
  const tollHeading = tolls.length > MAX_TOLLS_LISTED ? "Some tolls:" : "Tolls from here:";
  return [
    ...formatSection("Likeliest nodes:", odds, MAX_LIKELY_NODES),
    ...formatSection(tollHeading, tolls, MAX_TOLLS_LISTED),
  ];
}

/** A search that could succeed is the first action. Otherwise it is the last. */
function listActions({ rules, planner }: SpyContext, view: SpyView): string[] {
  if (isSpyView(view)) return [];
  const moves = [...rules.legalMoves(view)];
  const search = moves.filter(({ kind }) => kind === "onspy");
  const spycams = moves.filter(({ kind }) => kind === "drop" || kind === "get");
  const couldSucceed = weightAt(planner.belief(view), view.hunter.at) > 0;
  return (couldSucceed ? [...search, ...spycams] : [...spycams, ...search]).map(formatSpyCommand);
}

function listChoices(context: SpyContext, view: SpyView): SceneChoices {
  const options = legalRoads(context, view)
    .map(({ to, name }) => ({ text: quoteIfNeeded(name), place: to }));
  return {
    prefix: "move ",
    pieces: [{ from: ownNode(view), options }],
    actions: listActions(context, view),
  };
}

export function createScene(commands: SpyCommands, position: Position): Scene {
  const { context, board } = commands;
  const { view } = position;
  return {
    status: () => view.outcome ? ["Game over"] : formatStatus(context, view),
    board: (size) => drawBoard(commands, position, size),
    summary(columns): string | undefined {
      if (view.outcome) return undefined;
      return commands.listMoves(view).formatToFit(columns, (node) => board.layout.labelOf(node));
    },
    panel: () => view.outcome ? [] : formatPanel(commands, view),
    choices: () => listChoices(context, view),
  };
}

/** Returns the scene after a move of a finished game. A hunter also sees the spy's real node. */
export function createReviewScene(commands: SpyCommands, { before, after }: SpyStep): Scene {
  const { rules, map, options } = commands.context;
  const seat = options.play === SPY ? SPY : HUNTER;
  const [previous, view] = [before, after].map((state) => rules.observe(state, seat));
  if (seat === SPY) return createScene(commands, { view, previous });
  const scene = createScene(commands, { view, previous, revealed: after });
  return { ...scene, status: () => [`Spy at ${map.name(after.spy)}`, ...scene.status!()] };
}
