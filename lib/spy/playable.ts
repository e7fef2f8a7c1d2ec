import type { JsonValue } from "../base/json.ts";
import { placementFromJson } from "../graph/drawing/placement.ts";
import { graphFromJson, graphToJson } from "../graph/formats/graph_json.ts";
import type { PlayableGame, Score, SolverResources } from "../play/playable.ts";
import type { Save } from "../play/save.ts";
import { SPY_HINT_EFFORT } from "./agents/default_effort.ts";
import { Planner } from "./agents/planner.ts";
import type { SpyRating } from "./agents/rating.ts";
import { findCostliest, type SpyStep, totalCost } from "./agents/review.ts";
import { SpyAdvisor } from "./agents/spy_advisor.ts";
import { DEFAULT_PLAYER_NAME } from "./course/messages.ts";
import { SPY_BEHAVIORS } from "./rules/behavior.ts";
import { configFromJson } from "./rules/config.ts";
import { formatSpyCommand, formatSpyMove, parseSpyCommand } from "./rules/notation.ts";
import { createRandomAgents } from "./rules/random_agents.ts";
import { SpyRules } from "./rules/spy_rules.ts";
import { HUNTER, SPY, type SpyTypes } from "./rules/state.ts";
import { isExact } from "./solver/chance.ts";
import { analyzeGame } from "./text/game_review.ts";
import { SPY_SIDES, type SpyLevel, type SpyOptions } from "./text/context.ts";
import { createInteractivePresenter } from "./text/interactive_presenter.ts";
import { createSpyPresenter } from "./text/presenter.ts";

export const DEFAULT_SPY_OPTIONS: SpyOptions = {
  name: DEFAULT_PLAYER_NAME,
  spy: "random",
  effort: SPY_HINT_EFFORT,
  play: HUNTER,
};

/** Sets up a spy game under the standard rules, for the play loop that all games share. */
export function spyPlayable(
  level: SpyLevel,
  options: SpyOptions,
  seed: number,
  { showProgress }: SolverResources,
): PlayableGame<SpyTypes> {
  const { map, config, placement, rating, start } = level;
  const { play } = options;
  const rules = new SpyRules(map, config);
  const scenario = { map, config, spy: options.spy, start };
  const planner = new Planner(scenario, options.effort);
  const opponent = new Planner(scenario, options.effort, { isPredictable: true });
  const spyAdvisor = new SpyAdvisor(rules, opponent);
  const context = { ...level, options, rules, planner, spyAdvisor, progress: showProgress };
  const agents = createRandomAgents(rules, options.spy, seed, start);
  if (play !== HUNTER) agents.delete(SPY);
  if (play === SPY) agents.set(HUNTER, opponent);
  return {
    rules,
    agents,
    notation: {
      parse: parseSpyCommand,
      format: agents.has(SPY) ? formatSpyMove : formatSpyCommand,
    },
    hasSecretViews: true,
    presenter: (size) => createSpyPresenter(context, size),
    interactivePresenter: (size) => createInteractivePresenter(context, size),
    score(steps): Score | undefined {
      if (play === "both") return undefined;
      const { outcome, movesLeft } = steps.at(-1)!.after;
      const count = config.moves - movesLeft;
      const par = play === HUNTER ? rating?.par : undefined;
      return { isWon: outcome?.winner === play, count, unit: "move", par };
    },
    chanceGivenAway(steps): number | undefined {
      const analyses = analyzeGame(context, steps);
      const cost = totalCost(analyses);
      const couldWin = play === HUNTER && analyses[0]?.before.low > 0;
      return couldWin && isExact(cost) ? cost.low : undefined;
    },
    findLosingMove(steps): SpyStep | undefined {
      const winner = steps.at(-1)?.after.outcome?.winner;
      if (winner === undefined || winner === play) return undefined;
      const withoutQuit = analyzeGame(context, steps).filter(({ step }) =>
        step.move.kind !== "quit"
      );
      const lostSureWin = withoutQuit.find(({ before, cost }) => before.low === 1 && cost.low > 0);
      return (lostSureWin ?? findCostliest(withoutQuit))?.step;
    },
    setup: () => ({
      game: "spy",
      level: {
        config,
        area: graphToJson(map, { tolls: true }),
        placement,
        rating: rating && ratingToJson(rating),
        start,
      },
      options,
      seed,
    }),
  };
}

function ratingToJson({ par, winPercent }: SpyRating): object {
  return { par, winPercent: winPercent ?? 0, isExact: winPercent !== undefined };
}

/** A percentage that is not marked as exact was estimated by a weak hunter, and is not shown. */
function ratingFromJson(json: JsonValue): SpyRating {
  const winPercent = json.at("winPercent").integer(0, 100);
  const par = json.at("par").integer(0);
  return json.optional("isExact")?.boolean() ? { par, winPercent } : { par };
}

function levelFromJson(json: JsonValue): SpyLevel {
  const config = configFromJson(json.at("config"));
  const map = graphFromJson(json.at("area"));
  if (map.isDirected) throw json.at("area").expected("a map of two-way roads");
  const placement = json.optional("placement");
  const rating = json.optional("rating");
  return {
    config,
    map,
    placement: placement && placementFromJson(placement, map),
    rating: rating && ratingFromJson(rating),
    start: json.optional("start")?.integer(0, map.order - 1),
  };
}

export function restoreSpyGame(save: Save, resources: SolverResources): PlayableGame<SpyTypes> {
  const level = levelFromJson(save.level);
  const options: SpyOptions = {
    name: save.options.at("name").string(),
    spy: save.options.at("spy").oneOf(SPY_BEHAVIORS),
    effort: save.options.at("effort").integer(1),
    play: save.options.optional("play")?.oneOf(SPY_SIDES) ?? HUNTER,
  };
  return spyPlayable(level, options, save.seed, resources);
}
