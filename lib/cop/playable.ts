// Combines the rules, the computer players and the text of one game.
import { splitFields } from "../base/fields.ts";
import type {
  MoveNotation,
  PlayableFactory,
  PlayableGame,
  SolverResources,
} from "../play/playable.ts";
import type { Tier } from "../play/puzzles.ts";
import type { SavedSetup } from "../play/save.ts";
import { Advisor } from "./agents/advisor.ts";
import { FogAdvisor } from "./agents/fog_advisor.ts";
import { createComputerPlayer } from "./agents/players.ts";
import { generateFogPuzzle } from "./puzzles/fog.ts";
import { generatePuzzle, type PuzzleRequest } from "./puzzles/generate.ts";
import { generateGradedPuzzle } from "./puzzles/graded.ts";
import { EvasiveGame } from "./rules/evasive_game.ts";
import { CopGame, type CopTypes } from "./rules/game.ts";
import { type CopScenario, isHuman, scenarioToSave } from "./scenario.ts";
import { CopPresenter } from "./text/cop_presenter.ts";
import { InteractiveCopPresenter } from "./text/interactive_presenter.ts";
import { quotedNames } from "./text/messages.ts";
import { findLosingMove } from "./text/review.ts";

/** A move is written as a side and its vertices, as in `cop a b`. */
function createNotation(game: CopGame): MoveNotation<CopTypes> {
  return {
    format: (move) =>
      move.kind === "go" ? [move.side, ...quotedNames(game, move.to)].join(" ") : move.kind,
    parse(text, { side }) {
      const [mover, ...names] = splitFields(text);
      const to = names.map((name) => game.graph.indexOf(name));
      return mover === side ? { kind: "go", side, to } : undefined;
    },
  };
}

/** `getSeed` is called only if the computer makes random moves. */
export function copPlayable(
  scenario: CopScenario,
  getSeed: () => number,
  resources: SolverResources,
): PlayableGame<CopTypes> {
  const { play, start, level } = scenario;
  const { hasFog } = scenario.rules;
  const isEvasive = hasFog && level === "perfect" && !isHuman("robber", scenario);
  const game = new (isEvasive ? EvasiveGame : CopGame)(scenario.graph, scenario);
  const advisor = hasFog
    ? new FogAdvisor(game, resources)
    : new Advisor(game, resources, scenario.known);
  const computerSides = game.seats.filter((side) => !isHuman(side, scenario));
  const seed = level === "easy" && computerSides.length > 0 ? getSeed() : 0;
  const computer = createComputerPlayer(game, scenario, advisor, seed);
  let setup: SavedSetup | undefined;
  return {
    rules: game,
    agents: new Map(computerSides.map((side) => [side, computer])),
    notation: createNotation(game),
    hasSecretViews: hasFog,
    presenter: (size) => new CopPresenter(game, scenario, advisor, size),
    interactivePresenter: (size) => new InteractiveCopPresenter(game, scenario, advisor, size),
    score(steps) {
      if (play !== "cop" && play !== "robber") return undefined;
      const end = steps.at(-1)?.after ?? game.initialState;
      const isWon = game.outcome(end)?.winner === play;
      // Outside puzzles, only the cops have a par.
      let par = start && game.lastTurn;
      if (play === "cop") par ??= advisor.bestKnownResult.captureTime;
      return { isWon, count: game.copTurnsMade(end), unit: "turn", par };
    },
    findLosingMove: (steps) => findLosingMove(game, advisor, steps),
    setup: () => setup ??= scenarioToSave(scenario, seed),
  };
}

/** Chooses the generator for `new`, `daily` and `puzzle`. Without a tier, the puzzle is not graded. */
export function puzzleFactory(request: PuzzleRequest, tier?: Tier): PlayableFactory {
  const { rules } = request;
  function generate(seed: number, resources: SolverResources): CopScenario {
    if (rules?.hasFog) {
      return generateFogPuzzle({ ...request, rules }, tier ?? "medium", seed, resources);
    }
    if (tier) return generateGradedPuzzle(request, tier, seed, resources);
    return generatePuzzle(request, seed, resources);
  }
  return (seed, resources) => copPlayable(generate(seed(), resources), seed, resources);
}
