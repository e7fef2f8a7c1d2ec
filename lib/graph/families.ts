// The table of graph families that can be named instead of a file, such as `grid:3x4`.
import { InputError } from "../base/errors.ts";
import { Random } from "../base/random.ts";
import { quote } from "../base/format.ts";
import { decodeNautyLine, trimNautyLine } from "./formats/nauty.ts";
import * as graphs from "./generators.ts";
import type { Graph } from "./graph.ts";

export interface Family {
  /** How a graph of the family is written, with capital letters for the parameters. */
  readonly form: string;
  readonly description: string;
  /** Returns the graph for the text after the colon, or undefined if that text is malformed. */
  readonly generate: (parameters: string, random: () => Random) => Graph | undefined;
}

const POSITIVE_INTEGER = "0*[1-9]\\d*";

/** Defines a family with numeric parameters. By default, each must be a positive integer. */
function family(
  form: string,
  description: string,
  generate: (numbers: number[], random: () => Random) => Graph,
  pattern = parametersOf(form).replace(/[A-Z]/g, POSITIVE_INTEGER),
): Family {
  const isValid = (parameters: string): boolean => new RegExp(`^${pattern}$`, "i").test(parameters);
  return {
    form,
    description,
    generate: (parameters, random) =>
      isValid(parameters) ? generate(parameters.split(/[x,]/i).map(Number), random) : undefined,
  };
}

/** Returns the text after the first colon. */
function parametersOf(spec: string): string {
  return spec.replace(/^[^:]*:?/, "");
}

function parseGraph6(line: string): Graph | undefined {
  const payload = new TextEncoder().encode(trimNautyLine(line));
  return payload.length > 0 ? decodeNautyLine(payload, () => undefined) : undefined;
}

const SIDE_LENGTHS = `${POSITIVE_INTEGER}(x${POSITIVE_INTEGER})+`;
const ROBERTSON_JUMPS = [8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4];

export const FAMILIES: readonly Family[] = [
  family("petersen", "10 vertices of degree 3", () => graphs.generalizedPetersen(5, 2)),
  family("dodecahedron", "20 vertices of degree 3", () => graphs.generalizedPetersen(10, 2)),
  family("heawood", "14 vertices of degree 3", () => graphs.chordedCycle(14, [5, -5])),
  family("robertson", "19 vertices of degree 4", () => graphs.chordedCycle(19, ROBERTSON_JUMPS)),
  family("hoffman-singleton", "50 vertices of degree 7", graphs.hoffmanSingleton),
  family("path:N", "N vertices in a line", graphs.grid),
  family("cycle:N", "N vertices in a cycle", graphs.torus),
  family("complete:N", "N vertices, all joined", ([n]) => graphs.rook(1, n)),
  family(
    "grid:RxC",
    "R rows of C, numbered row by row; or more dimensions, as in 3x3x3",
    graphs.grid,
    SIDE_LENGTHS,
  ),
  family("torus:RxC", "a grid whose sides wrap round", graphs.torus, SIDE_LENGTHS),
  family("rook:RxC", "a rook's moves on a board", ([r, c]) => graphs.rook(r, c)),
  family("queen:RxC", "a queen's moves", ([r, c]) => graphs.queen(r, c)),
  family("king:RxC", "a king's moves", ([r, c]) => graphs.king(r, c)),
  family("knight:RxC", "a knight's moves", ([r, c]) => graphs.knight(r, c)),
  family("hypercube:D", "the cube in D dimensions", ([d]) => graphs.hypercube(d), "\\d+"),
  family("gp:N,K", "a generalized Petersen graph", ([n, k]) => graphs.generalizedPetersen(n, k)),
  family(
    "kneser:N,K",
    "the K-subsets of N items, joined if disjoint",
    ([n, k]) => graphs.kneser(n, k),
  ),
  family("paley:P", "the Paley graph; P is a prime power 4k+1", ([p]) => graphs.paley(p)),
  family(
    "circulant:N,A,B,...",
    "N vertices in a cycle, joined at the distances A, B, ...",
    ([n, ...jumps]) => graphs.circulant(n, jumps),
    `${POSITIVE_INTEGER}(,${POSITIVE_INTEGER})+`,
  ),
  family(
    "plane:P",
    "points and lines of the projective plane; P is prime",
    ([p]) => graphs.projectivePlane(p),
  ),
  family("tree:N", "a random tree", ([n], random) => graphs.randomTree(n, random())),
  family(
    "random:N,P",
    "N vertices, each pair joined with probability P",
    ([n, p], random) => graphs.randomGraph(n, p, random()),
    `${POSITIVE_INTEGER},[\\d.]+(e-\\d+)?`,
  ),
  { form: "g6:TEXT", description: "a line of graph6, sparse6 or digraph6", generate: parseGraph6 },
];

/** Each family's name, with its colon if it has parameters. Tab completion offers these. */
export const FAMILY_PREFIXES: readonly string[] = FAMILIES.map(({ form }) =>
  form.replace(/:.*/, ":")
);

export function familyName(spec: string): string {
  return spec.split(":", 1)[0].toLowerCase();
}

/**
 * Returns the graph that `spec` describes, or undefined if `spec` names no family. Throws an
 * `InputError` if the parameters are wrong. Only the random families call `seed`.
 */
export function generateFamilyGraph(spec: string, seed: () => number): Graph | undefined {
  const family = FAMILIES.find(({ form }) => familyName(form) === familyName(spec));
  if (!family) return undefined;
  const graph = family.generate(parametersOf(spec), () => new Random(seed()));
  if (graph && graph.order > 0) return graph;
  const hasSizes = /:[A-Z]\b|x/.test(family.form);
  const detail = hasSizes ? ", with sizes of 1 or more" : "";
  throw new InputError(`${quote(spec)} should have the form ${family.form}${detail}`);
}
