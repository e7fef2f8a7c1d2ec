// What the `cop` command asks before a game.
import { InputError } from "../../base/errors.ts";
import { matchNames } from "../../base/suggest.ts";
import { formatCount, formatList, formatNumber, quote } from "../../base/format.ts";
import { FAMILIES, FAMILY_STEMS } from "../../graph/families.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";
import { type Console, Refusal } from "../../play/presenter.ts";
import { type CopOptions, DEFAULT_MOVE_LIMIT, HUMAN_SIDES, MAX_MOVE_LIMIT } from "../options.ts";
import { MAX_COPS } from "../rules/position.ts";
import { typedNames } from "./typed_names.ts";

export const DEFAULT_GRAPH = "tree:12";
const OWN_GRAPH = "new";

/** Ends the questions: the input ran out, or the player typed `quit`. */
export class QuestionsAbandoned extends Error {}

export class Questions {
  readonly #io: Console;

  constructor(io: Console) {
    this.#io = io;
  }

  moveLimit(): Promise<number> {
    return this.#wholeNumber("Move limit", DEFAULT_MOVE_LIMIT, MAX_MOVE_LIMIT, "The limit");
  }

  side(): Promise<CopOptions["play"]> {
    return this.#ask(`Play as ${formatList(HUMAN_SIDES, "or")} [cop]: `, (answer) => {
      const [side] = matchNames(answer, HUMAN_SIDES);
      if (side) return side as CopOptions["play"];
      throw new Refusal(`Type ${formatList(HUMAN_SIDES, "or")}.`);
    }, HUMAN_SIDES);
  }

  /** Offers the team that a graph needs, given bounds on its cop number. */
  teamSize({ lower, upper }: { lower: number; upper: number }): Promise<number> {
    const needed = `${lower === upper ? "" : "at least "}${formatCount(lower, "cop")}`;
    const usual = Math.min(lower, MAX_COPS);
    this.#io.print(`It takes ${needed} to catch a perfect robber here.`);
    return this.#wholeNumber("How many cops", usual, MAX_COPS, "The number of cops");
  }

  /** `load` opens a family or a file. */
  async graph(load: (name: string) => Promise<Graph>): Promise<Graph> {
    const forms = FAMILIES.map(({ form }) => form);
    this.#io.print(`Built-in graphs: ${forms.join(", ")}.`);
    this.#io.print(`Name one of those or a file, or type "${OWN_GRAPH}" to enter your own.`);
    const graph = await this.#ask(
      `Graph [${DEFAULT_GRAPH}]: `,
      (answer) => answer.toLowerCase() === OWN_GRAPH ? undefined : load(answer || DEFAULT_GRAPH),
      [OWN_GRAPH, ...FAMILY_STEMS],
    );
    return graph ?? await this.#typedGraph();
  }

  async #typedGraph(): Promise<Graph> {
    const builder = new GraphBuilder();
    await this.#ask("Vertices, all on one line: ", (answer) => {
      const names = typedNames(answer).filter((name) => name !== "");
      if (names.length === 0) throw new Refusal("Name at least one vertex, as in: a b c");
      for (const name of names) builder.vertex(name);
    });
    const addEdge = (answer: string): boolean => {
      if (answer === "" || answer.toLowerCase() === "done") return false;
      const fields = typedNames(answer);
      const ends = fields.length === 1 ? answer.split("-") : fields;
      if (ends.length !== 2) throw new Refusal("An edge is two names, as in: a b");
      const unknown = ends.find((name) => builder.indexOf(name) < 0);
      if (unknown !== undefined) throw new Refusal(`No vertex is named ${quote(unknown)}.`);
      if (builder.addEdge(builder.indexOf(ends[0]), builder.indexOf(ends[1]))) return true;
      throw new Refusal(ends[0] === ends[1] ? "An edge joins two vertices." : "That edge exists.");
    };
    while (await this.#ask("Edge, or Enter to finish: ", addEdge, builder.names));
    return builder.build();
  }

  #wholeNumber(question: string, usual: number, most: number, subject: string): Promise<number> {
    return this.#ask(`${question} [${usual}]: `, (answer) => {
      if (answer === "") return usual;
      if (/^\d+$/.test(answer) && Number(answer) >= 1 && Number(answer) <= most) {
        return Number(answer);
      }
      throw new Refusal(`${subject} is a whole number from 1 to ${formatNumber(most)}.`);
    });
  }

  /** Asks until `read` accepts an answer. */
  async #ask<T>(
    prompt: string,
    read: (answer: string) => T | Promise<T>,
    words: readonly string[] = [],
  ): Promise<T> {
    for (;;) {
      const answer = (await this.#io.ask(prompt, () => words))?.trim();
      if (answer === undefined || /^(quit|exit)$/i.test(answer)) throw new QuestionsAbandoned();
      try {
        return await read(answer);
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof InputError)) throw error;
        this.#io.print(error.message, "refusal");
      }
    }
  }
}
