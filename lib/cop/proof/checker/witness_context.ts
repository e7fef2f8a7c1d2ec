import type { Effort } from "../../../base/effort.ts";
import type { JsonValue } from "../../../base/json.ts";
import { checkLimit } from "../../../base/limits.ts";
import { components } from "../../../graph/distances.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { Chase } from "../../rules/chase.ts";
import type { CopRules } from "../../rules/cop_rules.ts";
import type { Shortcut } from "../../rules/variant.ts";

const MAX_DEPTH = 16;

/** Unless `condition` is true, throws the `InputError` "PATH should be EXPECTED". */
export function ensure(condition: boolean, json: JsonValue, expected: string): asserts condition {
  if (!condition) throw json.expected(expected);
}

/** The graph and the rules that a witness is about. */
export class WitnessContext {
  #chase?: Chase;

  constructor(
    readonly graph: Graph,
    readonly rules: CopRules,
    /** The whole proof shares one budget, so that checking always ends. */
    readonly effort: Effort,
    /** Collects the kinds of witness that the whole proof uses. */
    readonly kinds: Set<string> = new Set(),
    private readonly depth = 0,
  ) {
    checkLimit(depth, MAX_DEPTH, "nested witnesses");
  }

  get chase(): Chase {
    return this.#chase ??= this.rules.createChase(this.graph);
  }

  /** Returns the context of a witness that is nested in this one. */
  nested(graph: Graph, rules: CopRules = this.rules): WitnessContext {
    return new WitnessContext(graph, rules, this.effort, this.kinds, this.depth + 1);
  }

  /** Returns the context of a witness about the subgraph whose vertex `i` is `vertices[i]`. */
  induced(vertices: readonly number[]): WitnessContext {
    for (const vertex of vertices) this.effort.spend(this.graph.degree(vertex));
    return this.nested(this.graph.induced(vertices));
  }

  /** Parses a list of vertices, and checks its length if one is given. */
  parseVertices(json: JsonValue, length?: number): number[] {
    const vertices = json.list((item) => item.integer(0, this.graph.order - 1));
    ensure(vertices.length === (length ?? vertices.length), json, `a list of ${length} vertices`);
    return vertices;
  }

  parseVertexSet(json: JsonValue): number[] {
    const vertices = this.parseVertices(json);
    const isSet = vertices.length > 0 && new Set(vertices).size === vertices.length;
    ensure(isSet, json, "one or more vertices, with no repeats");
    return vertices;
  }

  /** Returns whether two vertices are equal or adjacent. */
  isNear(from: number, to: number): boolean {
    return from === to || this.graph.hasEdge(from, to);
  }

  allows(theorem: Shortcut): boolean {
    return this.rules.allows(theorem, this.graph);
  }

  /** Throws unless the theorems that the witness relies on are valid under these rules. */
  ensureSound(witness: JsonValue, ...theorems: Shortcut[]): void {
    const isSound = theorems.every((theorem) => this.allows(theorem));
    ensure(isSound, witness, `an argument that holds under the rules "${this.rules.name}"`);
  }

  ensureSurround(witness: JsonValue): void {
    ensure(this.rules.properties.captureBySurrounding, witness, 'about rules with "surround"');
  }

  ensureConnected(witness: JsonValue): void {
    const [first] = components(this.graph);
    ensure(first.length === this.graph.order, witness, "about a connected graph");
  }
}
