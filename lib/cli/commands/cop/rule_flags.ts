// Creates a flag for each variant of Cop and Robber.
import { quote } from "../../../base/format.ts";
import { CopRules } from "../../../cop/rules/cop_rules.ts";
import type { Variant } from "../../../cop/rules/variant.ts";
import { VARIANTS } from "../../../cop/rules/variants/all.ts";
import type { Arguments } from "../../args/arguments.ts";
import { booleanFlag, customFlag, type Flag, UsageError } from "../../args/flag.ts";

function toFlag({ name, description, amount }: Variant): Flag<boolean | number | undefined> {
  if (!amount) return booleanFlag(name, description);
  const { symbol, min, mayBeInfinite } = amount;
  return customFlag(name, symbol, description, (text) => {
    if (mayBeInfinite && /^inf(inity|inite)?$/i.test(text)) return Infinity;
    if (/^\+?\d+$/.test(text) && Number(text) >= min) return Number(text);
    const expected = `a whole number of ${min} or more${mayBeInfinite ? ", or inf" : ""}`;
    throw new UsageError(`--${name} takes ${expected}, not ${quote(text)}`);
  });
}

export const RULE_FLAGS: readonly Flag[] = VARIANTS.map(toFlag);

/** Throws a `UsageError` if the selected variants cannot be combined. */
export function parseRuleFlags(args: Arguments): CopRules {
  try {
    return CopRules.of(Object.fromEntries(RULE_FLAGS.map((flag) => [flag.name, args.get(flag)])));
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}
