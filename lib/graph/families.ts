import { InputError } from "../base/errors.ts";
import { Random } from "../base/random.ts";
import { quote } from "../base/format.ts";
import { circulant, kneser, paley, projectivePlane } from "./families/algebraic.ts";
import { grid, king, knight, queen, rook } from "./families/boards.ts";
import {
  chordedCycle,
  generalizedPetersen,
  hoffmanSingleton,
  hypercube,
  randomGraph,
  randomTree,
} from "./families/classic.ts";
import { decodeNautyLine, nautyPayload } from "./formats/nauty.ts";
import type { Graph } from "./graph.ts";

export interface Family {
  /** As it is typed, with capitals for the numbers. */
  readonly form: string;
  readonly about: string;
  /** The member for what follows the colon, or undefined if that has the wrong form. */
  readonly make: (parameters: string, random: () => Random) => Graph | undefined;
}

const SIZE = "0*[1-9]\\d*";

/** A family whose parameters are numbers. Unless `pattern` is given, each capital is a size. */
function family(
  form: string,
  about: string,
  make: (numbers: number[], random: () => Random) => Graph,
  pattern = parametersOf(form).replace(/[A-Z]/g, SIZE),
): Family {
  const fits = (parameters: string): boolean => new RegExp(`^${pattern}$`, "i").test(parameters);
  return {
    form,
    about,
    make: (parameters, random) =>
      fits(parameters) ? make(parameters.split(/[x,]/i).map(Number), random) : undefined,
  };
}

function parametersOf(spec: string): string {
  return spec.replace(/^[^:]*:?/, "");
}

function fromGraph6(line: string): Graph | undefined {
  const payload = new TextEncoder().encode(nautyPayload(line));
  return payload.length > 0 ? decodeNautyLine(payload, () => undefined) : undefined;
}

const SIDES = `${SIZE}(x${SIZE})+`;
const ROBERTSON_JUMPS = [8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4];

export const FAMILIES: readonly Family[] = [
  family("petersen", "10 vertices of degree 3", () => generalizedPetersen(5, 2)),
  family("dodecahedron", "20 vertices of degree 3", () => generalizedPetersen(10, 2)),
  family("heawood", "14 vertices of degree 3", () => chordedCycle(14, [5, -5])),
  family("robertson", "19 vertices of degree 4", () => chordedCycle(19, ROBERTSON_JUMPS)),
  family("hoffman-singleton", "50 vertices of degree 7", hoffmanSingleton),
  family("path:N", "N vertices in a line", (sides) => grid(sides, false)),
  family("cycle:N", "N vertices in a ring", (sides) => grid(sides, true)),
  family("complete:N", "N vertices, all joined", ([n]) => rook(1, n)),
  family(
    "grid:RxC",
    "R rows of C, numbered row by row; or more dimensions, as 3x3x3",
    (sides) => grid(sides, false),
    SIDES,
  ),
  family("torus:RxC", "a grid whose sides wrap round", (sides) => grid(sides, true), SIDES),
  family("rook:RxC", "a rook's moves on a board", ([r, c]) => rook(r, c)),
  family("queen:RxC", "a queen's moves", ([r, c]) => queen(r, c)),
  family("king:RxC", "a king's moves", ([r, c]) => king(r, c)),
  family("knight:RxC", "a knight's moves", ([r, c]) => knight(r, c)),
  family("hypercube:D", "the cube in D dimensions", ([d]) => hypercube(d), "\\d+"),
  family("gp:N,K", "a generalized Petersen graph", ([n, k]) => generalizedPetersen(n, k)),
  family("kneser:N,K", "the K-subsets of N things, joined if disjoint", ([n, k]) => kneser(n, k)),
  family("paley:P", "the Paley graph; P is a prime power 4k+1", ([p]) => paley(p)),
  family(
    "circulant:N,A,B,...",
    "a ring of N, joined at the distances A, B, ...",
    ([n, ...jumps]) => circulant(n, jumps),
    `${SIZE}(,${SIZE})+`,
  ),
  family(
    "plane:P",
    "points and lines of the projective plane; P is prime",
    ([p]) => projectivePlane(p),
  ),
  family("tree:N", "a random tree", ([n], random) => randomTree(n, random())),
  family(
    "random:N,P",
    "N vertices, each pair joined with chance P",
    ([n, p], random) => randomGraph(n, p, random()),
    `${SIZE},[\\d.]+(e-\\d+)?`,
  ),
  { form: "g6:TEXT", about: "a line of graph6, sparse6 or digraph6", make: fromGraph6 },
];

/** What Tab can complete of each family: up to its colon. */
export const FAMILY_STEMS: readonly string[] = FAMILIES.map(({ form }) => form.replace(/:.*/, ":"));

export function familyName(form: string): string {
  return form.split(":", 1)[0].toLowerCase();
}

/** The graph that `spec` names, or undefined if it names no family. `seed` is called if needed. */
export function familyMember(spec: string, seed: () => number): Graph | undefined {
  const family = FAMILIES.find(({ form }) => familyName(form) === familyName(spec));
  if (!family) return undefined;
  const graph = family.make(parametersOf(spec), () => new Random(seed()));
  if (graph && graph.order > 0) return graph;
  const detail = /:[A-Z]\b|x/.test(family.form) ? ", with sizes of 1 or more" : "";
  throw new InputError(`${quote(spec)} should have the form ${family.form}${detail}`);
}
