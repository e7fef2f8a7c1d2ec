import { countWrappedRows } from "../../base/wrap.ts";
import { graphToJson } from "../../graph/formats/graph_json.ts";
import type { Coach } from "../../play/playable.ts";
import {
  type CommandName,
  type Display,
  type Presenter,
  Refusal,
  type Report,
  type Turn,
} from "../../play/presenter.ts";
import type { Step } from "../../play/rules.ts";
import { writeCommand } from "../rules/notation.ts";
import {
  HUNTER,
  SPY,
  type SpyEvent,
  type SpyFault,
  type SpyTypes,
  type SpyView,
} from "../rules/state.ts";
import { SpyBoard } from "./board.ts";
import { SpyCommands } from "./commands.ts";
import { type BySeat, isSpy, type SpyContext } from "./context.ts";
import { placeOf, PROMPT, spycamNames, type SpyCommand } from "./course_commands.ts";
import { costliestLines, routeText, spyRoute } from "./ending.ts";
import { HunterWording } from "./hunter_seat.ts";
import { likeliestFirst } from "./odds.ts";
import { wayThere } from "./route_report.ts";
import { SpyWording } from "./spy_seat.ts";

/** Of the spy's route, on a terminal. */
const PLACES_SHOWN = 40;

function wordingBySeat(context: SpyContext, { isTerminal }: Display): BySeat {
  const hunter = new HunterWording(context, isTerminal);
  const spy = new SpyWording(context, isTerminal);
  return (view) => isSpy(view) ? spy : hunter;
}

export function spyCoach(context: SpyContext, display: Display): Coach<SpyTypes> {
  const bySeat = wordingBySeat(context, display);
  return {
    hint: (view) => bySeat(view).hint(view),
    auto(turn): void {
      for (let hasMoved = false; !hasMoved && !turn.view.outcome;) {
        const move = bySeat(turn.view).advisedMove(turn.view);
        turn.say(`Auto: ${writeCommand(move)}`);
        turn.make(move);
        hasMoved = move.kind === "move" || move.kind === "spy";
      }
    },
  };
}

/** Words the standard game, for whichever seat a view belongs to. */
export class SpyPresenter implements Presenter<SpyTypes> {
  readonly #context: SpyContext;
  readonly #isTerminal: boolean;
  readonly #bySeat: BySeat;
  readonly #board: SpyBoard;
  readonly #commands: SpyCommands;

  constructor(context: SpyContext, display: Display) {
    this.#context = context;
    this.#isTerminal = display.isTerminal;
    this.#bySeat = wordingBySeat(context, display);
    const { rules, options } = context;
    const goal = this.#bySeat(rules.observe(rules.initial, options.play === SPY ? SPY : HUNTER))
      .goal();
    this.#board = new SpyBoard(context, display, () => countWrappedRows(goal, display.columns));
    this.#commands = new SpyCommands(context, this.#board, this.#bySeat, display.isTerminal);
  }

  get commands(): readonly SpyCommand[] {
    return this.#commands.all;
  }

  interpret(line: string, turn: Turn<SpyTypes>, commands: readonly string[]): void {
    this.#commands.interpret(line, turn, commands);
  }

  names(view: SpyView, command?: string): readonly string[] {
    return this.#commands.names(view, command);
  }

  help(shared: readonly CommandName[]): string[] {
    return this.#commands.help(shared);
  }

  prompt(view: SpyView): string {
    if (this.#context.options.play !== "both") return PROMPT;
    return isSpy(view) ? "Spy, enter command: " : "Hunter, enter command: ";
  }

  status(view: SpyView): string {
    return this.#bySeat(view).status(view);
  }

  explain(fault: SpyFault, view: SpyView): Refusal {
    const isLost = this.#isTerminal && fault.kind === "no road";
    const advice = isLost ? wayThere(this.#context.map, placeOf(view), fault.node) : undefined;
    return new Refusal(this.#bySeat(view).explain(fault), advice);
  }

  narrate(events: readonly SpyEvent[], view: SpyView): string[] {
    return events.flatMap((event) => this.#bySeat(view).narrate(event, view));
  }

  opening(view: SpyView): string[] {
    return this.#isTerminal ? this.#bySeat(view).goal() : [];
  }

  situation(view: SpyView): string[] {
    if (view.outcome) return [`The game is over: the ${view.outcome.name} won.`];
    return [this.#bySeat(view).situation(view)];
  }

  remarks(view: SpyView): string[] {
    if (!this.#isTerminal || view.outcome) return [];
    const choices = this.#board.choices(view, (word) => this.#commands.isCommand(word));
    return [...this.#board.draw(view), choices];
  }

  review(steps: readonly Step<SpyTypes>[]): string[] {
    if (!this.#isTerminal) return [];
    const context = this.#context;
    const { play } = context.options;
    const route = routeText(spyRoute(context, steps), PLACES_SHOWN);
    const routeLine = `${play === SPY ? "You went" : "The spy really went"}: ${route}`;
    if (play === "both") return [routeLine];
    const { judge } = this.#bySeat(context.rules.observe(steps[0].after, play));
    return [routeLine, ...costliestLines(context, steps, play, judge)];
  }

  secrets(steps: readonly Step<SpyTypes>[]): string[] {
    return [`The spy really went: ${routeText(spyRoute(this.#context, steps))}`];
  }

  report(view: SpyView): Report {
    const { map, rules, planner } = this.#context;
    const { hunter, spy } = view;
    const location = map.name(hunter.at);
    const state = {
      location,
      budget: hunter.budget,
      movesLeft: view.movesLeft,
      spycams: spycamNames(rules, view),
      spycamsLeft: hunter.spycamsLeft,
      belief: Object.fromEntries(likeliestFirst(map, planner.belief(view))),
      ...(spy !== undefined && { spy: map.name(spy), hunter: location }),
    };
    const hasTurn = view.toMove === (isSpy(view) ? SPY : HUNTER);
    return { state, moves: hasTurn ? Array.from(rules.legalMoves(view), writeCommand) : [] };
  }

  graph(): unknown {
    return graphToJson(this.#context.map, { tolls: true });
  }
}
