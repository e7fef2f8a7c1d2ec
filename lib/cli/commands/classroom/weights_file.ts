import { decodeFile } from "../../../base/decode.ts";
import { InputError } from "../../../base/errors.ts";
import { formatList, quote } from "../../../base/format.ts";
import type { CheckDefinition } from "../../../classroom/exercise.ts";
import { parseWeights } from "../../../classroom/grading/weights.ts";
import { readBytes } from "../../io/read_file.ts";
import { warn } from "../../io/streams.ts";

/** Returns the checks with the weights that the teacher's file gives them. */
export function applyWeights(checks: readonly CheckDefinition[], file: string): CheckDefinition[] {
  const weights = parseWeights(decodeFile(readBytes(file), file), file, checks);
  const weighted = checks.map((check) => {
    return { ...check, weight: weights.get(check.name) ?? check.weight };
  });
  if (weighted.every(({ weight }) => weight === 0)) throw new InputError("every weight is 0", file);
  const unlisted = checks.filter(({ name, weight }) => weight > 0 && !weights.has(name));
  if (unlisted.length > 0) {
    const names = formatList(unlisted.map(({ name }) => quote(name)), "and", 3);
    warn(`${file}: the default weight is used for ${names}`);
  }
  return weighted;
}
