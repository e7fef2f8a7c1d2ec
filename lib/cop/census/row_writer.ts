import { LF } from "../../base/bytes.ts";
import type { CopSolution, PartialSolution } from "../solver/solution.ts";
import type { CensusAnswer, CensusQuestion } from "./question.ts";

const decoder = new TextDecoder();

export function csvColumns({ cops, time, throttle }: CensusQuestion): string[] {
  return [
    ...["graph6", "vertices", "edges", "rules"],
    ...cops === undefined ? ["copNumber"] : ["cops", "copsWin"],
    ...time ? ["captureTime", "placement"] : [],
    ...throttle ? ["throttling"] : [],
  ];
}

/** Collects one line of output for each graph, as ASCII bytes. */
export class RowWriter {
  readonly #question: CensusQuestion;
  readonly #csvColumns: string[];
  #buffer = new Uint8Array(1024);
  #length = 0;

  constructor(question: CensusQuestion) {
    this.#question = question;
    this.#csvColumns = csvColumns(question);
  }

  /** Writes a row in the format `graph` or `text`, for the line from `start` up to `end`. */
  writeAnswer(bytes: Uint8Array, start: number, end: number, answer?: CensusAnswer): void {
    this.#reserve(end - start);
    for (let i = start; i < end; i++) this.#buffer[this.#length++] = bytes[i];
    this.#finishLine(this.#question.rowFormat === "text" ? this.#formatAnswer(answer) : "");
  }

  /** Writes a row in the format `json` or `csv`. */
  writeSolution(line: Uint8Array, solution: CopSolution | PartialSolution): void {
    const row: Record<string, unknown> = { graph6: decoder.decode(line), ...solution };
    if (this.#question.rowFormat === "json") return this.#finishLine(JSON.stringify(row));
    // No field needs escaping: none can hold a comma, a quote or a line break, or start a formula.
    const fields = this.#csvColumns.map((column) => [row[column] ?? ""].flat().join(" "));
    this.#finishLine(fields.join(","));
  }

  /** Returns the rows written since the last call. */
  flush(): Uint8Array<ArrayBuffer> {
    const rows = this.#buffer.slice(0, this.#length);
    this.#length = 0;
    return rows;
  }

  #formatAnswer(answer?: CensusAnswer): string {
    const { cops, time, throttle } = this.#question;
    if (!answer) return "\t?".repeat(1 + Number(!!time) + Number(!!throttle));
    const outcome = answer.copsWin ? "win" : "lose";
    let fields = `\t${cops === undefined ? answer.cops : outcome}`;
    if (time) fields += `\t${answer.captureTime ?? "-"}`;
    if (throttle) fields += `\t${answer.throttling}`;
    return fields;
  }

  #finishLine(text: string): void {
    this.#reserve(text.length + 1);
    for (let i = 0; i < text.length; i++) this.#buffer[this.#length++] = text.charCodeAt(i);
    this.#buffer[this.#length++] = LF;
  }

  #reserve(bytes: number): void {
    if (this.#length + bytes <= this.#buffer.length) return;
    const larger = new Uint8Array(2 * (this.#length + bytes));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}
