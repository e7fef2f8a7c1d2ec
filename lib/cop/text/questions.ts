// The questions that the `cop` command asks before a game.
import { InputError } from "../../base/errors.ts";
import { unquotePath } from "../../base/escaping.ts";
import { normalize } from "../../base/normalize.ts";
import { matchNames } from "../../base/suggest.ts";
import { formatCount, formatList, formatNumber } from "../../base/format.ts";
import { FAMILIES, FAMILY_PREFIXES } from "../../graph/families.ts";
import type { Graph } from "../../graph/graph.ts";
import { CommandError, printLines } from "../../play/presenter.ts";
import type { Completer, GameConsole } from "../../play/console.ts";
import { MAX_COPS } from "../rules/position.ts";
import { type CopScenario, DEFAULT_MOVE_LIMIT, HUMAN_SIDES, MAX_MOVE_LIMIT } from "../scenario.ts";
import { GraphEditor, isEdgeList } from "./graph_editor.ts";

export const DEFAULT_GRAPH = "tree:12";
const NEW_GRAPH = "new";

/** Thrown when the input ends or the player types `quit`. */
export class SetupCanceled extends Error {}

export class SetupQuestions {
  constructor(private readonly io: GameConsole) {}

  askMoveLimit(): Promise<number> {
    return this.#askInteger("Move limit", DEFAULT_MOVE_LIMIT, MAX_MOVE_LIMIT, "The limit");
  }

  askSide(): Promise<CopScenario["play"]> {
    return this.#ask(`Play as ${formatList(HUMAN_SIDES, "or")} [cop]: `, (answer) => {
      const [side] = matchNames(answer, HUMAN_SIDES);
      if (side) return side as CopScenario["play"];
      throw new CommandError(`Type ${formatList(HUMAN_SIDES, "or")}.`);
    }, () => HUMAN_SIDES);
  }

  /** Takes bounds on the cop number, and offers the lower bound as the default. */
  askTeamSize({ lower, upper }: { lower: number; upper: number }): Promise<number> {
    const needed = `${lower === upper ? "" : "at least "}${formatCount(lower, "cop")}`;
    const suggested = Math.min(lower, MAX_COPS);
    this.io.print(`It takes ${needed} to catch a perfect robber here.`);
    return this.#askInteger("How many cops", suggested, MAX_COPS, "The number of cops");
  }

  /** `load` opens a built-in graph or a file. */
  async askGraph(load: (name: string) => Promise<Graph>): Promise<Graph> {
    this.io.print(`Built-in graphs: ${FAMILIES.map(({ form }) => form).join(", ")}.`);
    this.io.print(`Name one of those or a file, or type "${NEW_GRAPH}" to enter your own.`);
    const editor = new GraphEditor();
    const graph = await this.#ask(`Graph [${DEFAULT_GRAPH}]: `, (answer, typed) => {
      if (answer.toLowerCase() === NEW_GRAPH) return undefined;
      if (!isEdgeList(answer)) return load(unquotePath(typed) || DEFAULT_GRAPH);
      editor.start(answer);
      return undefined;
    }, () => [NEW_GRAPH, ...FAMILY_PREFIXES]);
    return graph ?? await this.#askVerticesAndEdges(editor);
  }

  async #askVerticesAndEdges(editor: GraphEditor): Promise<Graph> {
    const { io } = this;
    /** Returns false when the player has finished. */
    const edit = (answer: string): boolean => {
      if (answer === "" || answer.toLowerCase() === "done") return false;
      printLines((line) => io.print(line), editor.execute(answer));
      return true;
    };
    while (true) {
      io.pages?.show({ kind: "menu", title: "Your graph", scene: editor.scene() });
      if (editor.isEmpty) {
        await this.#ask("Vertices, all on one line: ", (answer) => editor.start(answer));
      } else if (!await this.#ask("Edge, or Enter to finish: ", edit, () => editor.completions())) {
        return editor.build();
      }
    }
  }

  #askInteger(question: string, fallback: number, max: number, subject: string): Promise<number> {
    return this.#ask(`${question} [${fallback}]: `, (answer) => {
      if (answer === "") return fallback;
      const value = Number(answer);
      if (/^\d+$/.test(answer) && value >= 1 && value <= max) return value;
      throw new CommandError(`${subject} is a whole number from 1 to ${formatNumber(max)}.`);
    });
  }

  /** Repeats a question until `parse` accepts the answer, which it gets normalised and as typed. */
  async #ask<T>(
    prompt: string,
    parse: (answer: string, typed: string) => T | Promise<T>,
    complete: Completer = () => [],
  ): Promise<T> {
    while (true) {
      const typed = (await this.io.ask(prompt, complete))?.trim();
      if (typed === undefined || /^(quit|exit)$/i.test(typed)) throw new SetupCanceled();
      try {
        return await parse(normalize(typed).trim(), typed);
      } catch (error) {
        if (!(error instanceof CommandError || error instanceof InputError)) throw error;
        this.io.print(error.message, "error");
      }
    }
  }
}
