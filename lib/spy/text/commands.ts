// The commands of the standard game: the course's, and those that help a player to see.
import { didYouMeanSentence } from "../../base/suggest.ts";
import { formatCommaList, formatCount, formatPercent } from "../../base/format.ts";
import { Tags } from "../../graph/drawing/tags.ts";
import {
  type CommandName,
  commandTable,
  QUIT,
  Refusal,
  RETRY,
  SHARED_ALIASES,
  SHARED_WORDS,
  telling,
  type Turn,
} from "../../play/presenter.ts";
import { INVALID, roadLine } from "../course/messages.ts";
import { roadsFrom } from "../rules/scenario.ts";
import type { SpyTypes, SpyView } from "../rules/state.ts";
import type { SpyBoard } from "./board.ts";
import { type BySeat, isSpy, money, type SpyContext } from "./context.ts";
import {
  courseCommands,
  courseHelp,
  type Dialect,
  helpLine,
  neighborNames,
  placeOf,
  spycamNames,
  type SpyCommand,
} from "./course_commands.ts";
import { oddsGroups, oddsTable } from "./odds.ts";
import { rulesLines } from "./rules_text.ts";
import { HUNTER_ONLY } from "./spy_seat.ts";
import { spelledAsName, typedNode } from "./typed_node.ts";

const HUNTER_ACTIONS = ["drop", "get", "onspy"];
/** A shorter start of a name, typed alone, is too likely a slip. */
const SHORTEST_BARE_START = 3;
const NAMES_IN_LOOK = 8;
const SHARED_SPELLINGS = [...SHARED_WORDS, RETRY, ...Object.values(SHARED_ALIASES).flat()];

/** On a terminal the help fits one screen, with these in place of the course's longer words. */
const BRIEF_HELP: Readonly<Record<string, string>> = {
  move: "goes to a neighbor; its bare name or tag does too",
  onspy: "searches your place, for a price",
  drop: "leaves a spycam here, to keep the spy out",
  get: "takes a spycam back, from anywhere",
  path: "finds routes by BFS, DFS and Dijkstra's algorithm",
  budget: "tells the money that is left",
  clock: "tells the moves that are left",
  location: "tells where you are",
  spycams: "tells where the spycams are",
};

/** Reads what either seat types. */
export class SpyCommands {
  readonly all: readonly SpyCommand[];
  readonly #context: SpyContext;
  readonly #board: SpyBoard;
  readonly #bySeat: BySeat;
  readonly #isTerminal: boolean;
  readonly #course: readonly SpyCommand[];
  readonly #further: readonly SpyCommand[];
  #tags?: Tags;

  constructor(context: SpyContext, board: SpyBoard, bySeat: BySeat, isTerminal: boolean) {
    this.#context = context;
    this.#board = board;
    this.#bySeat = bySeat;
    this.#isTerminal = isTerminal;
    this.#course = courseCommands(context.rules, this.#dialect());
    this.#further = this.#furtherCommands();
    const replaced = [QUIT, ...this.#further.map(({ name }) => name)];
    const kept = this.#course.filter(({ name }) => !replaced.includes(name));
    this.all = [...kept.map((command) => this.#forBothSeats(command)), ...this.#further];
  }

  /** Whether a node of that name needs a `go` before it. */
  isCommand(word: string): boolean {
    return SHARED_SPELLINGS.includes(word) ||
      this.all.some(({ name, aliases }) => name === word || aliases?.includes(word));
  }

  /** A line that begins with no command is a place to go to. */
  interpret(line: string, turn: Turn<SpyTypes>, commands: readonly string[]): void {
    const typed = line.toLowerCase();
    const isStartOf = (word: string): boolean => word.startsWith(typed);
    const isStart = typed.length >= SHORTEST_BARE_START && !commands.some(isStartOf) &&
      this.names(turn.view, "move").some(isStartOf);
    if (isStart || this.#isNode(line)) return this.#go(line, turn);
    const words = [...commands, ...this.names(turn.view, "move")];
    const advice = didYouMeanSentence(line.split(/\s/, 1)[0], words) ??
      "Type 'h' for a list of commands.";
    throw new Refusal(INVALID, advice);
  }

  names(view: SpyView, command = "move"): readonly string[] {
    const { rules, map } = this.#context;
    if (command === "move") return neighborNames(rules, view);
    if (command === "get") return spycamNames(rules, view);
    return ["path", "map", "neighbors"].includes(command) ? map.names() : [];
  }

  help(shared: readonly CommandName[]): string[] {
    const isSpyOnly = this.#context.options.play === "spy";
    if (this.#isTerminal || isSpyOnly) {
      const offered = this.all.filter(({ name }) => !isSpyOnly || !HUNTER_ACTIONS.includes(name));
      const brief = Object.entries(BRIEF_HELP).flatMap(([name, about]) =>
        offered.filter((command) => command.name === name).map((command) => ({ ...command, about }))
      );
      return commandTable([...brief, ...this.#further, ...shared]);
    }
    const go = { name: "go", operand: "NODE", about: "moves you to NODE, as its bare name does" };
    const more = shared.filter(({ name }) => name !== "help" && name !== QUIT);
    return [
      ...courseHelp(this.#course),
      "Of these further commands, only 'where' and 'undo' go by their first character:",
      ...[go, ...this.#further, ...more].map(helpLine),
    ];
  }

  #dialect(): Dialect {
    const { map, config } = this.#context;
    return {
      findNode: (typed, candidates, complaint) =>
        typedNode(this.#untagged(typed), map, candidates, complaint),
      money: (amount) => money(config, amount),
      count: (amount, thing) =>
        this.#isTerminal ? formatCount(amount, thing) : `${amount} ${thing}s`,
    };
  }

  #untagged(typed: string): string {
    const { map } = this.#context;
    const node = (this.#tags ??= new Tags(map)).vertexOf(typed);
    return node >= 0 ? map.name(node) : typed;
  }

  #isNode(typed: string): boolean {
    return this.#context.map.indexOf(spelledAsName(this.#untagged(typed), this.#context.map)) >= 0;
  }

  #anyNode(typed: string): number {
    const { map } = this.#context;
    return map.indexOf(this.#dialect().findNode(typed, () => map.names()));
  }

  #go(typed: string, turn: Turn<SpyTypes>): void {
    const place = this.#isNode(typed) ? typed : typed.replace(/^to\s+/i, "");
    this.#course.find(({ name }) => name === "move")!.run(place, turn);
  }

  /** The course's commands speak to the hunter. */
  #forBothSeats(command: SpyCommand): SpyCommand {
    const { name } = command;
    if (name === "move") {
      return { ...command, aliases: ["m", "go"], run: (typed, turn) => this.#go(typed, turn) };
    }
    const run: SpyCommand["run"] = (operand, turn) => {
      const { view, say } = turn;
      if (!isSpy(view)) return command.run(operand, turn);
      if (HUNTER_ACTIONS.includes(name)) throw new Refusal(HUNTER_ONLY);
      if (name === "spycams") return say(this.#spycamLine(view));
      if (name === "budget" || name === "clock") return say(this.#bySeat(view).situation(view));
      command.run(operand, turn);
    };
    return { ...command, run };
  }

  #spycamLine(view: SpyView): string {
    const names = spycamNames(this.#context.rules, view);
    const standing = names.length > 0 ? `at ${formatCommaList(names, NAMES_IN_LOOK)}` : "none out";
    return `Spycams: ${view.hunter.spycamsLeft} to drop; ${standing}.`;
  }

  #look(view: SpyView): string[] {
    const { map, planner } = this.#context;
    const [{ chance, names }] = oddsGroups(map, planner.belief(view));
    const odds = formatPercent(chance) + (names.length > 1 ? " each" : "");
    const likeliest = `The spy is likeliest at ${formatCommaList(names, NAMES_IN_LOOK)} (${odds}).`;
    return [
      this.#bySeat(view).situation(view),
      this.#spycamLine(view),
      ...isSpy(view) ? [] : [chance === 1 ? `The spy is at ${names[0]}.` : likeliest],
      this.#board.choices(view, (word) => this.isCommand(word)),
    ];
  }

  #furtherCommands(): SpyCommand[] {
    const { map, planner } = this.#context;
    return [{
      name: "map",
      operand: "[NODE]",
      about: "draws the map, or what lies around NODE",
      worksAfterEnd: true,
      run: telling((view, typed) =>
        this.#board.draw(view, typed ? this.#anyNode(typed) : undefined)
      ),
    }, {
      name: "legend",
      about: "lists the map's tags with their names",
      worksAfterEnd: true,
      run: telling(() => this.#board.legend()),
    }, {
      name: "look",
      about: "tells how things stand, and what you can do",
      run: telling((view) => this.#look(view)),
    }, {
      name: "where",
      aliases: ["w"],
      about: "prints how likely the spy is to be at each node",
      run: telling((view) => [
        isSpy(view) ? "The hunter thinks that you may be at:" : "The spy may be at:",
        ...oddsTable(map, planner.belief(view)),
      ]),
    }, {
      name: "neighbors",
      aliases: ["n"],
      operand: "[NODE]",
      about: "prints the tolls and roads from here, or from NODE",
      run: telling((view, typed) => {
        const roads = roadsFrom(map, typed ? this.#anyNode(typed) : placeOf(view));
        if (roads.length === 0) return ["No road leads from there."];
        return roads.map(({ toll, name }) => roadLine(toll, name));
      }),
    }, {
      name: "rules",
      about: "gives the rules, with this level's numbers",
      worksAfterEnd: true,
      run: telling(() => rulesLines(this.#context)),
    }];
  }
}
