import { InputError } from "../../base/errors.ts";
import type { JsonValue } from "../../base/json.ts";
import { quote } from "../../base/format.ts";
import type { Graph } from "../../graph/graph.ts";
import { Chase } from "./chase.ts";
import { ORDINARY_PROPERTIES, type RuleProperties, type RuleProperty } from "./properties.ts";
import type { Amount, Shortcut, Variant } from "./variant.ts";
import { directed, type RuleOptions, type VariantName, VARIANTS } from "./variants/all.ts";

/** A variant in force. Its amount is 1 if it takes none. */
interface Choice {
  readonly variant: Variant;
  readonly amount: number;
}

const ORDINARY_NAME = "ordinary";
const INFINITE = "inf";

/** A set of variants that make sense together. */
export class CopRules {
  static readonly ORDINARY: CopRules = new CopRules([]);

  readonly properties: RuleProperties;
  readonly #choices: readonly Choice[];
  #Chase?: typeof Chase;

  private constructor(choices: readonly Choice[]) {
    this.#choices = choices;
    const changes = choices.map(({ variant, amount }) => variant.properties?.(amount));
    this.properties = Object.assign({}, ORDINARY_PROPERTIES, ...changes);
  }

  /**
   * Takes each variant's own key from `options`, and ignores the other keys.
   * Throws a `RangeError`, with the reason, for a bad amount or variants that do not combine.
   */
  static of(options: RuleOptions, variants: readonly Variant[] = VARIANTS): CopRules {
    const values: Readonly<Record<string, unknown>> = options;
    const choices = variants.flatMap((variant) => choose(variant, values[variant.name]));
    for (const { variant } of choices) {
      for (const { variant: other } of choices) {
        const reason = variant.conflicts?.[other.name];
        if (!reason) continue;
        throw new RangeError(`${variant.name} and ${other.name} cannot be combined: ${reason}`);
      }
    }
    return new CopRules(choices);
  }

  /** Reads a `name` back. Throws an `InputError` for anything else. */
  static named(name: string): CopRules {
    if (name === ORDINARY_NAME) return CopRules.ORDINARY;
    const options: Record<string, unknown> = {};
    for (const word of name.split(" ")) {
      const [, key, amount] = /^([^=]*)(?:=(\d+|inf))?$/.exec(word) ?? [];
      const variant: Variant | undefined = VARIANTS.find((variant) => variant.name === key);
      if (!variant || key in options || (amount !== undefined && !variant.amount)) {
        throw new InputError(`${quote(name)} does not name rules that this version knows`);
      }
      options[key] = amount === undefined ? true : amount === INFINITE ? Infinity : Number(amount);
    }
    try {
      return CopRules.of(options);
    } catch (error) {
      throw error instanceof RangeError ? new InputError(error.message) : error;
    }
  }

  static fromJson(json: JsonValue): CopRules {
    return CopRules.named(json.string());
  }

  /** "ordinary", or words such as "active speed=inf directed". Equal rules have equal names. */
  get name(): string {
    const words = this.#choices.map(({ variant, amount }) =>
      variant.amount ? `${variant.name}=${amount === Infinity ? INFINITE : amount}` : variant.name
    );
    return words.join(" ") || ORDINARY_NAME;
  }

  toJSON(): string {
    return this.name;
  }

  /** The options from which `of` makes these rules. */
  get options(): RuleOptions {
    return Object.fromEntries(
      this.#choices.map(({ variant, amount }) => [variant.name, variant.amount ? amount : true]),
    );
  }

  get variants(): Variant[] {
    return this.#choices.map(({ variant }) => variant);
  }

  get isOrdinary(): boolean {
    return this.#choices.length === 0;
  }

  /** Returns whether an engine that implements only the `supported` properties can play these rules. */
  usesOnly(supported: readonly RuleProperty[]): boolean {
    return this.#choices.every(({ variant, amount }) => {
      if (!variant.properties) return false;
      const changed = Object.keys(variant.properties(amount)) as RuleProperty[];
      return changed.every((property) => supported.includes(property));
    });
  }

  /** Whether a variant adds its own state to a position. A table of positions cannot solve it. */
  get hasState(): boolean {
    return this.variants.some((variant) => variant.hasState);
  }

  has(name: VariantName): boolean {
    return this.amount(name) !== undefined;
  }

  /** Undefined if that variant is not in force. */
  amount(name: VariantName): number | undefined {
    return this.#choices.find(({ variant }) => variant.name === name)?.amount;
  }

  /** What each variant changes, in sentences for a player. */
  explain(): string[] {
    return this.#choices.map(({ variant, amount }) => variant.explain(amount));
  }

  /** These rules, directed exactly if the graph is. */
  for({ isDirected }: Pick<Graph, "isDirected">): CopRules {
    if (isDirected === this.has(directed.name)) return this;
    const others = this.#choices.filter(({ variant }) => variant !== directed);
    return new CopRules(isDirected ? [...others, { variant: directed, amount: 1 }] : others);
  }

  /** Whether a solver may use that theorem on this graph. */
  allows(shortcut: Shortcut, graph: Pick<Graph, "isDirected">): boolean {
    return this.for(graph).variants.every((variant) => shortcut in variant.sound);
  }

  on(graph: Graph): Chase {
    this.#Chase ??= this.#choices.reduce(
      (Base, { variant, amount }) => variant.extend(Base, amount),
      Chase,
    );
    return new this.#Chase(graph);
  }
}

/** Nothing, if `value` leaves the game as it is. */
function choose(variant: Variant, value: unknown): Choice[] {
  if (value === undefined || value === null) return [];
  const { name, amount } = variant;
  if (!amount) {
    return value ? [{ variant, amount: 1 }] : [];
  }
  if (!isValid(value, amount)) {
    const expected = `a whole number from ${amount.ordinary}` +
      (amount.mayBeInfinite ? ", or infinite" : "");
    throw new RangeError(`${name} must be ${expected}, not ${value}`);
  }
  return value === amount.ordinary ? [] : [{ variant, amount: value }];
}

function isValid(value: unknown, { ordinary, mayBeInfinite }: Amount): value is number {
  if (value === Infinity) return mayBeInfinite;
  return typeof value === "number" && Number.isSafeInteger(value) && value >= ordinary;
}
