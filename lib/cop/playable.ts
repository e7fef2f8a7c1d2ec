// Puts the rules, the computer's players and the wording of one game together.
import { quoteIfNeeded, splitFields } from "../base/fields.ts";
import type { Graph } from "../graph/graph.ts";
import type { Notation, Playable, Resources, Score } from "../play/playable.ts";
import type { Agent } from "../play/rules.ts";
import type { Setup } from "../play/save.ts";
import { Advisor } from "./agents/advisor.ts";
import { BestMovePlayer } from "./agents/judge.ts";
import { SearchJudge } from "./agents/search_judge.ts";
import { WanderingPlayer } from "./agents/wandering_player.ts";
import { isHuman, type Scenario, scenarioSetup } from "./options.ts";
import { CopGame, type CopState, copTurnsMade, type CopTypes, lastTurn } from "./rules/game.ts";
import { CopCoach } from "./text/coach.ts";
import { CopPresenter } from "./text/cop_presenter.ts";
import { TerminalPresenter } from "./text/terminal_presenter.ts";

/** A move is a side and its vertices, as in `cop a b`. */
function notationOn(graph: Graph): Notation<CopTypes> {
  return {
    write: (move) =>
      move.kind === "go"
        ? [move.side, ...move.to.map((v) => quoteIfNeeded(graph.name(v)))].join(" ")
        : move.kind,
    read(text, { side }) {
      const [mover, ...names] = splitFields(text);
      const to = names.map((name) => graph.indexOf(name));
      return mover === side ? { kind: "go", side, to } : undefined;
    },
  };
}

function computerPlayer(
  game: CopGame,
  { level, play }: Scenario,
  advisor: Advisor,
  seed: number,
): Agent<CopTypes> {
  if (level === "easy") return new WanderingPlayer(game, seed);
  if (level === "normal") return new BestMovePlayer(new SearchJudge(game, 1));
  // The cops are placed before a person who plays the robber is first asked anything.
  if (play === "robber") return new BestMovePlayer({ rank: (at) => advisor.rankPromptly(at) });
  return new BestMovePlayer(advisor);
}

/** It counts the cops' turns. A robber has a par only in a puzzle. */
function score(
  game: CopGame,
  { play, start }: Scenario,
  advisor: Advisor,
  end: CopState,
): Score | undefined {
  if (play !== "cop" && play !== "robber") return undefined;
  const isWon = game.outcome(end)?.winner === play;
  const par = start ? lastTurn(game) : play === "cop" ? advisor.outlook.captureTime : undefined;
  return { isWon, count: copTurnsMade(game, end), unit: "turn", par };
}

/** `drawSeed` is called only if the computer plays by chance. */
export function copPlayable(
  scenario: Scenario,
  drawSeed: () => number,
  resources: Resources,
): Playable<CopTypes> {
  const { graph, cops, rules, moves, start, level } = scenario;
  const game = new CopGame(graph, { cops, rules, start, moveLimit: moves });
  const advisor = new Advisor(game, resources, scenario.known);
  const computerSides = game.seats.filter((side) => !isHuman(side, scenario));
  const seed = level === "easy" && computerSides.length > 0 ? drawSeed() : 0;
  const computer = computerPlayer(game, scenario, advisor, seed);
  let setup: Setup | undefined;
  return {
    rules: game,
    agents: new Map(computerSides.map((side) => [side, computer])),
    notation: notationOn(graph),
    presenter(display) {
      const Presenter = display.isTerminal ? TerminalPresenter : CopPresenter;
      return new Presenter(game, scenario, advisor, display);
    },
    coach: (display) => new CopCoach(game, advisor, display),
    score: (steps) => score(game, scenario, advisor, steps.at(-1)?.after ?? game.initial),
    setup: () => setup ??= scenarioSetup(scenario, seed),
  };
}
