// The calls that a trial makes on a `CopRobGame`, and the results that it expects.
import { CopRobGame } from "../../../cop/course/cop_rob_game.ts";

export const CLASS_NAME = "CopRobGame";

/** The result of a call: an error, or else the Python `repr` of its value and what it printed. */
export interface CallResult {
  readonly error?: string;
  readonly value?: string;
  readonly printed?: string;
}

interface Expectation {
  /** The expected result, as the report of a failure shows it. */
  readonly text: string;
  isMetBy(result: CallResult): boolean;
}

export interface MethodCall {
  readonly name: string;
  readonly args: readonly (string | number)[];
  readonly expected: Expectation;
}

function returning(text: string, isCorrect = (value: string) => value === text): Expectation {
  return { text, isMetBy: ({ value }) => value !== undefined && isCorrect(value) };
}

// A missing `return` gives None. Only `BOOLEAN` rejects that, so the mistake fails only one check.
export const ACCEPTED = returning("True", (value) => !["False", "0"].includes(value));
export const REFUSED = returning("False", (value) => ["False", "0", "None"].includes(value));
export const BOOLEAN = returning("True or False", (value) => /^(True|False|0|1)$/.test(value));
export const NO_ERROR = returning("no error", () => true);
export const RAISES_ERROR: Expectation = {
  text: "an error",
  isMetBy: ({ error }) => error !== undefined,
};
export const ANYTHING: Expectation = { text: "anything", isMetBy: () => true };

/** An immutable list of calls. Each method returns a copy with more calls at the end. */
export class CallScript {
  constructor(readonly calls: readonly MethodCall[] = []) {}

  newGame(limit = 10, expected = NO_ERROR): CallScript {
    return this.#add(CLASS_NAME, [limit], expected);
  }

  vertices(...names: string[]): CallScript {
    return names.reduce((script: CallScript, name) => script.#add("createVertex", [name]), this);
  }

  edge(a: string, b: string, expected = NO_ERROR): CallScript {
    return this.#add("createEdge", [a, b], expected);
  }

  place(player: string, vertex: string, expected = NO_ERROR): CallScript {
    return this.#add("placePlayer", [player, vertex], expected);
  }

  move(player: string, vertex: string, expected = NO_ERROR): CallScript {
    return this.#add("movePlayer", [player, vertex], expected);
  }

  winner(letter: "C" | "R" | "X"): CallScript {
    return this.#add("winCheck", [], returning(`'${letter}'`));
  }

  /** Like `winner`, but accepts any answer except 'R', because other trials test the others. */
  notRobber(letter: "C" | "X"): CallScript {
    return this.#add("winCheck", [], returning(`'${letter}'`, (value) => value !== "'R'"));
  }

  /** Calls `display`, which must show what the library's class shows after the same calls. */
  display(): CallScript {
    const start = this.calls.findLastIndex(({ name }) => name === CLASS_NAME);
    const lines: string[] = [];
    const game = new CopRobGame(Number(this.calls[start].args[0]), (line) => lines.push(line));
    for (const { name, args: [first, second] } of this.calls.slice(start + 1)) {
      const method = name as "createEdge" | "createVertex" | "placePlayer" | "movePlayer";
      game[method](String(first), String(second));
    }
    game.display();
    const text = lines.join("\n");
    const isMetBy = ({ printed = "" }: CallResult): boolean =>
      normalizeDisplay(printed) === normalizeDisplay(text);
    return this.#add("display", [], { text, isMetBy });
  }

  #add(name: string, args: MethodCall["args"], expected = NO_ERROR): CallScript {
    return new CallScript([...this.calls, { name, args, expected }]);
  }
}

/** Returns the content of a display, ignoring case, spacing and the order within its lists. */
function normalizeDisplay(printed: string): string {
  const lines = printed.toLowerCase().split(/\r?\n/);
  const playersLine = lines.find((line) => /cop/.test(line) && /robber\s*(:|(is )?not)/.test(line));

  function parsePlace(player: string, line = ""): string | undefined {
    if (new RegExp(`${player}[\\s:]*(is )?not placed`).test(line)) return "not placed";
    return new RegExp(`${player}\\s*:\\s*(\\w+)`).exec(line)?.[1];
  }
  /** Returns the sorted items, or the whole list if it has anything besides items and commas. */
  function parseList(title: string, itemPattern: RegExp): string | string[] {
    const titlePattern = new RegExp(`^\\s*${title}\\s*:`);
    const list = lines.find((line) => titlePattern.test(line))?.replace(titlePattern, "") ?? "?";
    if (/[^\s,.]/.test(list.replace(itemPattern, ""))) return list;
    return (list.match(itemPattern) ?? []).map((item) => item.match(/\w+/g)!.sort().join()).sort();
  }

  return JSON.stringify([
    parsePlace("cop", playersLine),
    parsePlace("robber", playersLine),
    parseList("vertices", /\w+(?=\s*(,|\.?\s*$))/g),
    parseList("edges", /\(\s*\w+\s*,\s*\w+\s*\)/g),
  ]);
}
