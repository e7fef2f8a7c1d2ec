import { formatCount } from "../../base/format.ts";
import { money, type SpyContext } from "./context.ts";

function spyChoice({ options }: SpyContext): string {
  if (options.play !== "hunter") {
    return "He chooses it, but the odds shown assume he picks at random.";
  }
  if (options.spy === "random") return "He picks one at random.";
  return "He is wary: he picks at random among those that end farthest from the hunter.";
}

function sightings({ config: { revealSpy } }: SpyContext): string {
  if (revealSpy === 0) return "The spy is never seen.";
  return `The spy is seen after ${revealSpy === 1 ? "every move" : `every ${revealSpy} moves`}.`;
}

/** The hunter's par and odds, if the level has been rated. */
function ratingLines({ rating, options }: SpyContext): string[] {
  if (!rating || options.play !== "hunter") return [];
  const { par, winPercent, isExact } = rating;
  const odds = isExact
    ? `perfect play wins ${winPercent}% of games here (exact)`
    : `a quick hunter won ${winPercent}% of his trial games here (estimated); hints tend to do better`;
  return [`Par is ${formatCount(par, "move")}. The odds: ${odds}.`];
}

/** All the rules, with this level's numbers. */
export function rulesLines(context: SpyContext): string[] {
  const { config } = context;
  const price = money(config, config.cost);
  const sections = [[
    "Hunter",
    `The hunter has ${formatCount(config.moves, "move")} and ${
      money(config, config.budget)
    }. A move ` +
    "follows one road and costs its toll, the number in or beside it.",
  ], [
    "Spy",
    "After each move the spy must take one road, for free, to a place with no spycam and no " +
    `hunter. ${spyChoice(context)} If the hunter has just stepped onto his place, he lies low ` +
    "there.",
  ], [
    "Sighting",
    `${sightings(context)} In between, "where" gives his odds from all that is known.`,
  ], [
    "Spycams",
    `The hunter has ${
      formatCount(config.spycams, "spycam")
    }. "drop" leaves one where he stands, and ` +
    '"get NODE" takes it back from anywhere; both are free and take no time. Spycams block the ' +
    "spy, but do not see him.",
  ], [
    "Search",
    `"onspy" searches the hunter's place. It costs ${price} and takes no time.`,
  ], [
    "Winning",
    "The hunter wins if a search finds the spy, or if the spy is surrounded: he has no road to " +
    "take on his turn.",
  ], [
    "The end",
    "When the hunter has no moves left or cannot pay for any road, one last search is made if he " +
    "can pay for it. If that fails, the spy wins.",
  ]];
  return [
    ...sections.map(([title, text]) => `${title.padEnd(8)}  ${text}`),
    ...ratingLines(context),
  ];
}
