// The calls that a trial makes on a `CopRobGame`, and the results that it expects.
import { CopRobGame } from "../../../cop/course/cop_rob_game.ts";
import {
  type Call,
  type Expectation,
  FALSE_OR_NONE,
  NO_ERROR,
  printing,
  returning,
} from "../python/calls.ts";

export const CLASS_NAME = "CopRobGame";

interface MethodCall {
  readonly name: string;
  readonly args: readonly (string | number)[];
  readonly expected: Expectation;
}

/** Replaces the one-letter vertex names of a script. */
export interface Renaming {
  readonly names: Readonly<Record<string, string>>;
  /** Returns a Python expression for a new name. The default is a string literal. */
  readonly format?: (name: string) => string;
}

// A missing `return` gives None. Only `BOOLEAN` rejects that, so the mistake fails only one check.
export const ACCEPTED = returning("True", (value) => !["False", "0"].includes(value));
export const REFUSED = FALSE_OR_NONE;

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

  /** Calls `winCheck`, then plays `other` as a new game, whose winner must be the same. */
  hasSameWinnerAs(other: CallScript): CallScript {
    const index = this.calls.length;
    const { calls } = this.#add("winCheck", []);
    return new CallScript([...calls, ...other.calls]).#add("winCheck", [], {
      text: "the same result as in the first game",
      isMetBy: ({ value }, results) => value === results[index].value,
    });
  }

  /** Calls `display`, which must show what the library's class shows after the same calls. */
  display(): CallScript {
    return this.#add("display", []);
  }

  toPython({ names, format = formatLiteral }: Renaming = { names: {} }): Call[] {
    const renamed = this.calls.map((call) => ({
      ...call,
      args: call.args.map((arg) => names[arg] ?? arg),
    }));
    return this.calls.map(({ name, args, expected }, i) => {
      const list = args.map((arg) => arg in names ? format(names[arg]) : formatLiteral(arg));
      const callee = name === CLASS_NAME ? `game = ${name}` : `game.${name}`;
      return {
        statement: `${callee}(${list.join(", ")})`,
        expected: name === "display" ? expectDisplay(renamed.slice(0, i)) : expected,
      };
    });
  }

  #add(name: string, args: MethodCall["args"], expected = NO_ERROR): CallScript {
    return new CallScript([...this.calls, { name, args, expected }]);
  }
}

function formatLiteral(value: string | number): string {
  return typeof value === "string" ? `'${value}'` : String(value);
}

function expectDisplay(calls: readonly MethodCall[]): Expectation {
  const start = calls.findLastIndex(({ name }) => name === CLASS_NAME);
  const lines: string[] = [];
  const game = new CopRobGame(Number(calls[start].args[0]), (line) => lines.push(line));
  for (const { name, args: [first, second] } of calls.slice(start + 1)) {
    const method = name as "createEdge" | "createVertex" | "placePlayer" | "movePlayer";
    game[method](String(first), String(second));
  }
  game.display();
  const text = lines.join("\n");
  return printing(text, (printed) => normalizeDisplay(printed) === normalizeDisplay(text));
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
