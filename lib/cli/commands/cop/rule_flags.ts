// A flag for each variant of Cop and Robber, made from the variant's own description.
import { quote } from "../../../base/format.ts";
import { CopRules } from "../../../cop/rules/cop_rules.ts";
import type { Variant } from "../../../cop/rules/variant.ts";
import { VARIANTS } from "../../../cop/rules/variants/all.ts";
import type { Arguments } from "../../args/arguments.ts";
import { type Flag, parsed, toggle, UsageError } from "../../args/flag.ts";

function flagOf({ name, description: about, amount }: Variant): Flag<boolean | number | undefined> {
  if (!amount) return toggle(name, about);
  const { symbol, ordinary, mayBeInfinite } = amount;
  return parsed(name, symbol, about, (given) => {
    if (mayBeInfinite && /^inf(inity|inite)?$/i.test(given)) return Infinity;
    if (/^\+?\d+$/.test(given) && Number(given) >= ordinary) return Number(given);
    const expected = `a whole number of ${ordinary} or more${mayBeInfinite ? ", or inf" : ""}`;
    throw new UsageError(`--${name} takes ${expected}, not ${quote(given)}`);
  });
}

export const RULE_FLAGS: readonly Flag[] = VARIANTS.map(flagOf);

/** Throws a `UsageError`, with the reason, for variants that do not combine. */
export function rulesOf(args: Arguments): CopRules {
  try {
    return CopRules.of(Object.fromEntries(RULE_FLAGS.map((flag) => [flag.name, args.get(flag)])));
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}
