import { formatCount } from "../../base/format.ts";
import type { SpyRating } from "../agents/rating.ts";
import { formatMoney, type SpyContext, type SpyOptions } from "./context.ts";

function describeSpyChoice({ play, spy }: SpyOptions): string {
  if (play !== "hunter") return "The spy chooses the road, but the odds assume a random choice.";
  if (spy === "random") return "The spy chooses the road at random.";
  return "The wary spy chooses at random among the roads that end farthest from the hunter.";
}

function describeSightings(interval: number): string {
  if (interval === 0) return "The spy is never seen.";
  return `The spy is seen after ${interval === 1 ? "every move" : `every ${interval} moves`}.`;
}

function describeRating({ par, winPercent }: SpyRating, start?: number): string {
  const odds = start === undefined
    ? ` Perfect play wins ${winPercent}% of games here (exact).`
    : " From this level's start, perfect play wins within par, whatever the spy does.";
  return `Par is ${formatCount(par, "move")}.${winPercent === undefined ? "" : odds}`;
}

/** Returns the text of the `rules` command, which includes this level's numbers. */
export function formatSpyRules({ config, options, rating, start }: SpyContext): string[] {
  const moves = formatCount(config.moves, "move");
  const budget = formatMoney(config, config.budget);
  const spycams = formatCount(config.spycams, "spycam");
  const price = formatMoney(config, config.cost);
  const lines = [
    `Hunter    The hunter has ${moves} and ${budget}. A move follows one road and costs its ` +
    "toll, which is the number shown on the road.",
    "Spy       After each move the spy must take one road, for free, to a node with no spycam " +
    `and no hunter. ${describeSpyChoice(options)} If the hunter has just moved onto the spy's ` +
    "node, the spy stays there.",
    `Sighting  ${describeSightings(config.revealSpy)} "where" shows how likely the spy is to be ` +
    "at each node.",
    `Spycams   The hunter has ${spycams}. "drop" leaves one at the hunter's node, and "get NODE" ` +
    "takes it back from anywhere; both are free and do not use a move. Spycams block the spy, " +
    "but do not reveal the spy's position.",
    `Search    "onspy" searches the hunter's node. It costs ${price} and does not use a move.`,
    "Winning   The hunter wins if a search finds the spy, or if the spy must move and every road " +
    "is blocked.",
    "The end   When the hunter has no moves left or cannot pay for any road, one last search is " +
    "made if the hunter can pay for it. If that fails, the spy wins.",
  ];
  return rating && options.play === "hunter" ? [...lines, describeRating(rating, start)] : lines;
}
