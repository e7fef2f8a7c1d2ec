// Tries every format on the whole file, and takes a reading only if it has no equal.
import { InputError } from "../../base/errors.ts";
import { formatCount } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import type { Reading } from "./draft.ts";
import type { Format } from "./format.ts";
import type { GraphText } from "./graph_text.ts";
import { UnclearRow } from "./plain/edge_rows.ts";

export interface Fit extends Reading {
  readonly format: Format;
}

/** What the formats made of a file. */
class Trial {
  readonly fits: Fit[] = [];
  /** From formats that the file resembles but does not fit. */
  readonly faults: InputError[] = [];

  constructor(readonly text: GraphText) {}

  get confirmed(): Fit[] {
    return this.fits.filter((fit) => fit.isConfirmed);
  }

  add(formats: readonly Format[]): this {
    for (const format of formats) {
      try {
        const reading = format.read(this.text);
        if (reading) this.fits.push({ ...reading, format });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.faults.push(error);
      }
    }
    return this;
  }
}

function areEqual(a: Graph, b: Graph): boolean {
  if (a.order !== b.order || a.size !== b.size) return false;
  const inB = a.names().map((name) => b.indexOf(name));
  if (inB.includes(-1)) return false;
  for (const [from, to] of a.edges()) if (!b.hasEdge(inB[from], inB[to])) return false;
  return true;
}

function choices(fits: readonly Fit[]): string {
  return fits.map(({ format, graph }) => {
    const order = formatCount(graph.order, "vertex", "vertices");
    const size = formatCount(graph.size, graph.isDirected ? "arc" : "edge");
    return `--from ${format.names[0]} reads it as ${format.about} (${order}, ${size})`;
  }).join("; ");
}

function onlyOne(text: GraphText, fits: readonly Fit[]): Fit {
  const distinct = fits.filter((fit, i) =>
    !fits.slice(0, i).some((other) => areEqual(fit.graph, other.graph))
  );
  if (distinct.length === 1) return distinct[0];
  throw text.source.error(`this file can be read ${distinct.length} ways: ${choices(distinct)}`);
}

/** The reading by the first of `formats` that takes the file, all of which the user has named. */
export function namedReading(text: GraphText, formats: readonly Format[]): Reading | undefined {
  for (const format of formats) {
    const reading = format.read(text);
    if (reading) return reading;
  }
  return undefined;
}

/** Formats that compete for a file. */
export interface Rivals {
  /** Their syntax settles the matter: the first that takes the file has it. */
  readonly decisive: readonly Format[];
  /** Each finds evidence of its own in a file that it takes. */
  readonly formats: readonly Format[];
  /** These fit nearly any text, so they are tried only if no other reading is confirmed. */
  readonly fallbacks: readonly Format[];
  /** What to offer, with what each would give, when no format fits. */
  offers(text: GraphText): readonly Format[];
}

/**
 * A confirmed reading comes first; then a fault in a format that the file resembles, since a broken
 * matrix must not pass for edges; then a reading that merely fits.
 */
export function onlyReading(text: GraphText, rivals: Rivals): Fit {
  const trial = new Trial(text);
  for (const format of rivals.decisive) {
    if (trial.add([format]).confirmed.length > 0) return trial.confirmed[0];
  }
  if (trial.add(rivals.formats).confirmed.length > 0) return onlyOne(text, trial.confirmed);
  if (trial.faults.length > 0) throw trial.faults[0];
  if (trial.add(rivals.fallbacks).confirmed.length > 0) return onlyOne(text, trial.confirmed);
  const [fault] = trial.faults;
  // Where the plain reading fails for a clear cause, another must not quietly take its place.
  if (fault && !(fault instanceof UnclearRow)) throw fault;
  if (trial.fits.length > 0) return onlyOne(text, trial.fits);
  const reason = fault?.reason ?? "cannot tell what graph this file holds";
  const offers = new Trial(text.named()).add(rivals.offers(text)).fits;
  const advice = offers.length > 0 ? `: ${choices(offers)}` : "";
  throw new InputError(reason + advice, text.source.file, fault?.line);
}
