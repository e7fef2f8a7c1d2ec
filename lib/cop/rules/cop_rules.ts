import { InputError } from "../../base/errors.ts";
import type { JsonValue } from "../../base/json.ts";
import { quote } from "../../base/format.ts";
import type { Graph } from "../../graph/graph.ts";
import { Chase } from "./chase.ts";
import { ORDINARY_PROPERTIES, type RuleProperties, type RuleProperty } from "./properties.ts";
import type { Shortcut, StateRules, Variant } from "./variant.ts";
import { directed, type RuleOptions, VARIANTS } from "./variants/all.ts";

interface SelectedVariant {
  readonly variant: Variant;
  /** The value of the variant's parameter, or 1 if it has none. */
  readonly amount: number;
}

const ORDINARY_NAME = "ordinary";

/** A set of variants that can be combined. */
export class CopRules {
  static readonly ORDINARY: CopRules = new CopRules([]);

  readonly properties: RuleProperties;
  readonly #selected: readonly SelectedVariant[];
  #chaseClass?: typeof Chase;

  private constructor(selected: readonly SelectedVariant[]) {
    this.#selected = selected;
    const changes = selected.map(({ variant, amount }) => variant.properties?.(amount));
    this.properties = Object.assign({}, ORDINARY_PROPERTIES, ...changes);
  }

  /**
   * Reads each variant's key from `options`, and ignores other keys.
   * Throws a `RangeError` for an invalid amount, or for variants that cannot be combined.
   */
  static of(options: RuleOptions, variants: readonly Variant[] = VARIANTS): CopRules {
    const values: Readonly<Record<string, unknown>> = options;
    const selected = variants.flatMap((variant) => select(variant, values[variant.name]) ?? []);
    for (const { variant } of selected) {
      for (const other of selected) {
        const reasons = changedProperties(other).map((key) => variant.conflicts?.[key]);
        const reason = reasons.find(Boolean);
        const names = `${variant.name} and ${other.variant.name}`;
        if (reason) throw new RangeError(`${names} cannot be combined: ${reason}`);
      }
    }
    return new CopRules(selected);
  }

  /** Parses a name such as "lazy speed=2". Throws an `InputError` if it is not valid. */
  static parse(name: string): CopRules {
    if (name === ORDINARY_NAME) return CopRules.ORDINARY;
    const options: Record<string, unknown> = {};
    for (const word of name.split(" ")) {
      const [, key, amount] = /^([^=]*)(?:=(\d+|inf))?$/.exec(word) ?? [];
      const variant: Variant | undefined = VARIANTS.find((variant) => variant.name === key);
      if (!variant || key in options || (amount && !variant.amount)) {
        throw new InputError(`${quote(name)} does not name rules that this version knows`);
      }
      options[key] = amount ? Number(amount.replace("inf", "Infinity")) : true;
    }
    try {
      return CopRules.of(options);
    } catch (error) {
      throw error instanceof RangeError ? new InputError(error.message) : error;
    }
  }

  static fromJson(json: JsonValue): CopRules {
    return CopRules.parse(json.string());
  }

  /** Returns "ordinary", or words such as "active speed=inf". Equal rules have equal names. */
  get name(): string {
    const words = this.#selected.map(({ variant, amount }) => {
      const value = amount === Infinity ? "inf" : amount;
      return variant.amount ? `${variant.name}=${value}` : variant.name;
    });
    return words.join(" ") || ORDINARY_NAME;
  }

  toJSON(): string {
    return this.name;
  }

  get variants(): Variant[] {
    return this.#selected.map(({ variant }) => variant);
  }

  get isOrdinary(): boolean {
    return this.#selected.length === 0;
  }

  /** Whether a variant adds its own state to a position. A table of positions cannot solve it. */
  get hasState(): boolean {
    return this.#selected.some(({ variant }) => variant.state);
  }

  /** Whether the cops cannot always see the robber. */
  get hasFog(): boolean {
    return this.properties.sight < Infinity;
  }

  /** Returns whether an engine that implements only the `supported` properties can be used. */
  usesOnly(supported: readonly RuleProperty[]): boolean {
    return !this.hasState &&
      this.#selected.every((each) =>
        each.variant.properties && changedProperties(each).every((key) => supported.includes(key))
      );
  }

  /** Returns each variant's rule in complete sentences, for a player. */
  explain(): string[] {
    return this.#selected.map(({ variant, amount }) => variant.explain(amount));
  }

  /** Returns these rules with `directed` added or removed to match the graph. */
  forGraph({ isDirected }: Pick<Graph, "isDirected">): CopRules {
    if (isDirected === this.properties.isDirected) return this;
    const others = this.#selected.filter(({ variant }) => variant !== directed);
    return new CopRules(isDirected ? [...others, { variant: directed, amount: 1 }] : others);
  }

  /** Returns whether a solver may use the shortcut on this graph. */
  allows(shortcut: Shortcut, graph: Pick<Graph, "isDirected">): boolean {
    return this.forGraph(graph).#selected.every(({ variant }) => shortcut in variant.sound);
  }

  /** Returns a `Chase` with the overrides of every selected variant. */
  createChase(graph: Graph): Chase {
    this.#chaseClass ??= this.#selected.reduce(
      (Base, { variant, amount }) => variant.extend?.(Base, amount) ?? Base,
      Chase,
    );
    return new this.#chaseClass(graph);
  }

  createStateRules(chase: Chase): StateRules[] {
    return this.#selected.flatMap(({ variant, amount }) => variant.state?.(chase, amount) ?? []);
  }
}

function changedProperties({ variant, amount }: SelectedVariant): RuleProperty[] {
  return Object.keys(variant.properties?.(amount) ?? {}) as RuleProperty[];
}

/** Validates a variant's option. Returns undefined if the value gives the ordinary game. */
function select(variant: Variant, value: unknown): SelectedVariant | undefined {
  if (!variant.amount) return value ? { variant, amount: 1 } : undefined;
  const { min, ordinary, mayBeInfinite } = variant.amount;
  const amount = (value ?? ordinary) as number;
  const isInteger = Number.isSafeInteger(amount) || (mayBeInfinite && amount === Infinity);
  if (!isInteger || amount < min) {
    const expected = `a whole number from ${min}${mayBeInfinite ? ", or infinite" : ""}`;
    throw new RangeError(`${variant.name} must be ${expected}, not ${value}`);
  }
  return amount === ordinary ? undefined : { variant, amount };
}
