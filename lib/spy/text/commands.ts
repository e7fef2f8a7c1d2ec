// The commands of the standard game: the course's commands, and extra ones that show information.
import { formatCommaList, formatPercent } from "../../base/format.ts";
import { foldForMatching } from "../../base/normalize.ts";
import { didYouMeanSentence } from "../../base/suggest.ts";
import { Abbreviations } from "../../graph/drawing/abbreviations.ts";
import {
  CommandError,
  type CommandInfo,
  formatCommandTable,
  printAction,
  QUIT,
  SHARED_ALIASES,
  SHARED_COMMAND_NAMES,
  type TurnContext,
} from "../../play/presenter.ts";
import { formatRoad, INVALID_COMMAND } from "../course/messages.ts";
import { roadsFrom } from "../rules/scenario.ts";
import type { SpyTypes, SpyView } from "../rules/state.ts";
import type { SpyBoard } from "./board.ts";
import { formatMoney, isSpyView, ownNode, spycamNodeNames, type SpyContext } from "./context.ts";
import {
  type CourseCommandOptions,
  courseCommands,
  formatCourseHelp,
  formatCourseHelpLine,
  type SpyCommand,
} from "./course_commands.ts";
import { MoveList } from "./move_list.ts";
import { expectAnyNode, normalizeNodeName, resolveNodeName } from "./node_input.ts";
import { formatBeliefTable, groupByChance } from "./odds.ts";
import { formatSpyRules } from "./rules_text.ts";
import { formatSituation, HUNTER_ONLY_MESSAGE } from "./seat_text.ts";

const HUNTER_COMMANDS = ["drop", "get", "onspy"];
/** A shorter prefix of a node's name, typed without `move`, is probably a typing error. */
const MIN_BARE_PREFIX_LENGTH = 3;
const MAX_NAMES_LISTED = 8;
const SHARED_COMMAND_WORDS = [SHARED_COMMAND_NAMES, ...Object.values(SHARED_ALIASES)].flat();

/** These replace the course's descriptions in the help for a player who is the spy. */
const SHORT_HELP: Readonly<Record<string, string>> = {
  move: "moves to a neighbor; you can also type only its name",
  path: "finds routes by BFS, DFS and Dijkstra's algorithm",
  budget: "shows the money that is left",
  clock: "shows the moves that are left",
  location: "shows where you are",
  spycams: "shows where the spycams are",
};

/** Interprets the input of both seats. */
export class SpyCommands {
  readonly all: readonly SpyCommand[];
  readonly #course: readonly SpyCommand[];
  readonly #extra: readonly SpyCommand[];
  #abbreviations?: Abbreviations;

  constructor(
    readonly context: SpyContext,
    readonly board: SpyBoard,
    formatAmount: CourseCommandOptions["formatAmount"],
  ) {
    const { rules, map, config } = context;
    this.#course = courseCommands(rules, {
      resolveNode: (typed, expected) =>
        resolveNodeName(this.#expandAbbreviation(typed), map, expected),
      formatBudget: (amount) => formatMoney(config, amount),
      formatAmount,
    });
    this.#extra = this.#extraCommands();
    const replaced = [QUIT, ...this.#extra.map(({ name }) => name)];
    const kept = this.#course.filter(({ name }) => !replaced.includes(name));
    this.all = [...kept.map((command) => this.#adaptToBothSeats(command)), ...this.#extra];
  }

  /** Returns the legal moves. A node named like a command needs `go`. */
  listMoves(view: SpyView): MoveList {
    const isCommand = (word: string): boolean =>
      SHARED_COMMAND_WORDS.includes(word) ||
      this.all.some(({ name, aliases }) => name === word || aliases?.includes(word));
    return new MoveList(this.context, view, isCommand);
  }

  /** Handles a line that does not start with a command, by treating it as a node to move to. */
  interpret(line: string, turn: TurnContext<SpyTypes>, commands: readonly string[]): void {
    const typed = foldForMatching(line);
    const neighbors = this.operandNames(turn.view, "move");
    const hasPrefix = (word: string): boolean => foldForMatching(word).startsWith(typed);
    const isNeighborPrefix = typed.length >= MIN_BARE_PREFIX_LENGTH && neighbors.some(hasPrefix) &&
      !commands.some(hasPrefix);
    if (isNeighborPrefix || this.isNode(line)) return this.#move(line, turn);
    const suggestion = didYouMeanSentence(line.split(/\s/, 1)[0], [...commands, ...neighbors]);
    throw new CommandError(INVALID_COMMAND, suggestion ?? "Type 'h' for a list of commands.");
  }

  /** Returns the node names that may follow a command. */
  operandNames(view: SpyView, command = "move"): readonly string[] {
    const { rules, map } = this.context;
    if (command === "move") return roadsFrom(map, ownNode(view)).map(({ name }) => name);
    if (command === "get") return spycamNodeNames(rules, view);
    return ["path", "map", "neighbors"].includes(command) ? map.names() : [];
  }

  /** Returns a table of commands for the spy or, for the hunter, the course's help with additions. */
  help(shared: readonly CommandInfo[]): string[] {
    if (this.context.options.play === "spy") {
      const basic = Object.entries(SHORT_HELP)
        .map(([name, description]) => ({
          ...this.all.find((command) => command.name === name)!,
          description,
        }));
      return formatCommandTable([...basic, ...this.#extra, ...shared]);
    }
    const go = {
      name: "go",
      operand: "NODE",
      description: "moves you to NODE, as does typing only NODE",
    };
    const otherShared = shared.filter(({ name }) => name !== "help" && name !== QUIT);
    return [
      ...formatCourseHelp(this.#course),
      "Of these extra commands, only 'where' and 'undo' can be shortened to one character:",
      ...[go, ...this.#extra, ...otherShared].map(formatCourseHelpLine),
    ];
  }

  /** Returns the node's name if `typed` is an abbreviation from the drawing, and otherwise `typed`. */
  #expandAbbreviation(typed: string): string {
    this.#abbreviations ??= new Abbreviations(this.context.map, this.board.style);
    const node = this.#abbreviations.vertexOf(typed);
    return node >= 0 ? this.context.map.name(node) : typed;
  }

  /** Returns whether the text is the name or the abbreviation of a node. */
  isNode(typed: string): boolean {
    const { map } = this.context;
    return map.indexOf(normalizeNodeName(this.#expandAbbreviation(typed), map)) >= 0;
  }

  #findNode(typed: string): number {
    const { map } = this.context;
    return map.indexOf(resolveNodeName(this.#expandAbbreviation(typed), map, expectAnyNode(map)));
  }

  #move(typed: string, turn: TurnContext<SpyTypes>): void {
    const destination = this.isNode(typed) ? typed : typed.replace(/^to\s+/i, "");
    this.#course.find(({ name }) => name === "move")!.run(destination, turn);
  }

  /** The course's commands are written for the hunter, so some behave differently for the spy. */
  #adaptToBothSeats(command: SpyCommand): SpyCommand {
    const { name } = command;
    if (name === "move") {
      return { ...command, aliases: ["m", "go"], run: (typed, turn) => this.#move(typed, turn) };
    }
    const run: SpyCommand["run"] = (operand, turn) => {
      const { view, print } = turn;
      if (!isSpyView(view)) return command.run(operand, turn);
      if (HUNTER_COMMANDS.includes(name)) throw new CommandError(HUNTER_ONLY_MESSAGE);
      if (name === "spycams") print(this.#formatSpycams(view));
      else if (name === "budget" || name === "clock") {
        print(formatSituation(this.context, view));
      } else command.run(operand, turn);
    };
    return { ...command, run };
  }

  #formatSpycams(view: SpyView): string {
    const names = spycamNodeNames(this.context.rules, view);
    const placed = names.length > 0
      ? `placed at ${formatCommaList(names, MAX_NAMES_LISTED)}`
      : "none placed";
    return `Spycams: ${view.hunter.spycamsLeft} to drop; ${placed}.`;
  }

  #formatLikeliestNodes(view: SpyView): string {
    const [{ chance, names }] = groupByChance(this.context.map, this.context.planner.belief(view));
    if (chance === 1) return `The spy is at ${names[0]}.`;
    const percent = formatPercent(chance) + (names.length > 1 ? " each" : "");
    return `The spy is most likely at ${formatCommaList(names, MAX_NAMES_LISTED)} (${percent}).`;
  }

  #extraCommands(): SpyCommand[] {
    const { context, board } = this;
    const { map, planner } = context;
    return [{
      name: "map",
      operand: "[NODE]",
      description: "draws the map, or the part around NODE",
      worksAfterGameOver: true,
      run: printAction((view, typed) =>
        board.draw(view, typed ? this.#findNode(typed) : undefined)
      ),
    }, {
      name: "legend",
      description: "lists the map's abbreviations with their names",
      worksAfterGameOver: true,
      run: printAction(() => {
        const lines = board.layout.legend();
        return lines.length > 0 ? lines : ["The map has no abbreviations."];
      }),
    }, {
      name: "look",
      description: "shows the position and your possible moves",
      run: printAction((view) => [
        formatSituation(context, view),
        this.#formatSpycams(view),
        ...isSpyView(view) ? [] : [this.#formatLikeliestNodes(view)],
        this.listMoves(view).format(),
      ]),
    }, {
      name: "where",
      aliases: ["w"],
      description: "shows how likely the spy is to be at each node",
      run: printAction((view) => [
        isSpyView(view) ? "The hunter thinks that you may be at:" : "The spy may be at:",
        ...formatBeliefTable(map, planner.belief(view)),
      ]),
    }, {
      name: "neighbors",
      aliases: ["n"],
      operand: "[NODE]",
      description: "shows the tolls and roads from here, or from NODE",
      run: printAction((view, typed) => {
        const roads = roadsFrom(map, typed ? this.#findNode(typed) : ownNode(view));
        if (roads.length === 0) return ["No road leads from there."];
        return roads.map(({ toll, name }) => formatRoad(toll, name));
      }),
    }, {
      name: "rules",
      description: "shows the rules, with this level's numbers",
      worksAfterGameOver: true,
      run: printAction(() => formatSpyRules(context)),
    }];
  }
}
