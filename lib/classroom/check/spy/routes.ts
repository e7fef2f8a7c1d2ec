// Checks what `path` prints. A search whose only mistake is its order fails only the order check.
import { roadsFrom } from "../../../spy/rules/scenario.ts";
import type { Scorecard } from "../scorecard.ts";
import type { SpyCheck } from "./games.ts";
import {
  classicReplies,
  type Exchange,
  formatReply,
  type ProgramReply,
  type SpySubmission,
} from "./submission.ts";
import { GROVE, RING, SQUARE, START_NODE, type TestArea, TRIANGLE, WOOD } from "./test_area.ts";

const SEARCHES = ["BFS", "DFS", "Dijkstra"] as const;
type SearchName = typeof SEARCHES[number];
const ORDER = "alphabetical order";
const BEFORE_TITLE = new RegExp(`\\b(?=${SEARCHES.join("|")})`, "i");

/** In each game, the player goes to `from` and asks for the path to every other node. */
export const ROUTE_GAMES: readonly { area: TestArea; from: string; needs: SpyCheck[] }[] = [
  { area: TRIANGLE, from: START_NODE, needs: [] },
  { area: SQUARE, from: START_NODE, needs: ["two-way roads"] },
  { area: GROVE, from: START_NODE, needs: ["two-way roads"] },
  { area: WOOD, from: START_NODE, needs: ["two-way roads"] },
  { area: RING, from: "birch", needs: ["moving", "two-way roads"] },
];

interface PrintedRoute {
  readonly nodes: readonly string[];
  readonly tolls: readonly number[];
}

/** Returns the text from a search's title to its route, or undefined if there is no such title. */
function findSection(reply: ProgramReply, search: SearchName, area: TestArea): string | undefined {
  const lines = reply.text.split(BEFORE_TITLE)
    .find((part) => part.toLowerCase().startsWith(search.toLowerCase()))?.split("\n");
  if (!lines) return undefined;
  const routeIndex = lines.findIndex((line) => area.findNodes(line).length > 0);
  return (routeIndex < 0 ? lines : lines.slice(0, routeIndex + 1)).join("\n");
}

function parseRoute(reply: ProgramReply, search: SearchName, area: TestArea): PrintedRoute {
  const line = findSection(reply, search, area)?.split("\n").at(-1) ?? "";
  return { nodes: area.findNodes(line), tolls: (line.match(/\d+/g) ?? []).map(Number) };
}

function sumTolls({ tolls }: PrintedRoute): number {
  return tolls.reduce((sum, toll) => sum + toll, 0);
}

/** Returns undefined if no road joins the two nodes. */
function tollBetween({ map }: TestArea, from: string, to: string): number | undefined {
  return roadsFrom(map, map.indexOf(from)).find(({ name }) => name === to)?.toll;
}

/** Returns whether a route is a path with the right tolls and the same ends as `expected`. */
function isValid({ nodes, tolls }: PrintedRoute, expected: PrintedRoute, area: TestArea): boolean {
  const hasSameEnds = nodes[0] === expected.nodes[0] && nodes.at(-1) === expected.nodes.at(-1);
  const hasNoLoop = new Set(nodes).size === nodes.length;
  const followsRoads = tolls.length === nodes.length - 1 &&
    tolls.every((toll, i) => tollBetween(area, nodes[i], nodes[i + 1]) === toll);
  return hasSameEnds && hasNoLoop && followsRoads;
}

/** In any depth-first search, the route to one end of a road passes through its other end. */
function areDepthFirst(exchanges: readonly Exchange[]): boolean {
  const { area } = exchanges[0];
  const routes = exchanges.map(({ actual }) => parseRoute(actual, "DFS", area).nodes)
    .filter((nodes) => nodes.length > 0);
  const areConsistent = (a: readonly string[], b: readonly string[]): boolean => {
    const oneIsPrefix = a.slice(0, b.length).every((node, i) => node === b[i]);
    return oneIsPrefix || tollBetween(area, a.at(-1)!, b.at(-1)!) === undefined;
  };
  return routes.every((a) => routes.every((b) => areConsistent(a, b)));
}

/** Returns the check that a route fails, if any. `game` has all the exchanges in the same area. */
function judgeRoute(
  exchange: Exchange,
  search: SearchName,
  game: Exchange[],
): SpyCheck | undefined {
  const actual = parseRoute(exchange.actual, search, exchange.area);
  const expected = parseRoute(exchange.expected, search, exchange.area);
  if (!isValid(actual, expected, exchange.area)) return search;
  if (actual.nodes.join() === expected.nodes.join()) return undefined;
  if (search === "BFS") return actual.nodes.length === expected.nodes.length ? ORDER : search;
  if (search === "DFS") return areDepthFirst(game) ? ORDER : search;
  return sumTolls(actual) === sumTolls(expected) ? undefined : search;
}

export async function checkRoutes(
  submission: SpySubmission,
  card: Scorecard<SpyCheck>,
): Promise<void> {
  /** If the submission crashes, as an unwritten Dijkstra may, a new game asks for the rest. */
  async function askForAllPaths(area: TestArea, from: string): Promise<Exchange[]> {
    const moves = from === START_NODE ? [] : [`move ${from}`];
    const commands = area.nodes.filter((node) => node !== from).map((node) => `path ${node}`);
    const answers: Exchange[] = [];
    while (answers.length < commands.length && card.canRun()) {
      const remaining = commands.slice(answers.length);
      const exchanges = await submission.play(area, [...moves, ...remaining]);
      const script = [...moves, remaining[0]];
      if (exchanges.length > script.length) answers.push(...exchanges.slice(script.length));
      else {
        // The submission ended before the first `path`, so its last reply counts as the answer.
        const expected = (await classicReplies(area, script))[script.length];
        answers.push({ ...exchanges.at(-1)!, script, expected });
      }
      if (answers.at(-1)!.actual.error?.fault === "timeout") break;
    }
    return answers;
  }

  const mistakes: { check: SpyCheck; search: SearchName; exchange: Exchange }[] = [];
  for (const { area, from, needs } of ROUTE_GAMES) {
    const game = card.canRun(needs) ? await askForAllPaths(area, from) : [];
    for (const exchange of game) {
      for (const search of SEARCHES) {
        const check = judgeRoute(exchange, search, game);
        card.record(search);
        if (check) mistakes.push({ check, search, exchange });
        if (check !== search && search !== "Dijkstra") card.record(ORDER);
        // If this search ended the program, the later searches never ran.
        if (check === search && exchange.actual.isLast) break;
      }
    }
  }
  // The areas get larger, so the first mistake of each kind is in the smallest area that shows it.
  for (const name of [...SEARCHES, ORDER] as const) {
    const mistake = mistakes.find(({ check, search }) => check === name && card.isPassing(search));
    if (!mistake) continue;
    const { search, exchange } = mistake;
    const formatSection = (reply: ProgramReply): string => {
      const text = findSection(reply, search, exchange.area) ?? `(no ${search} route)`;
      return formatReply({ ...reply, text });
    };
    card.record(name, await submission.minimize(exchange, formatSection));
  }
}
