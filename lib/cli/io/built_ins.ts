import { InputError } from "../../base/errors.ts";
import type { ReadOptions } from "../../base/source.ts";
import { didYouMean } from "../../base/suggest.ts";
import { SPY_LEVELS, spyLevelFileNames } from "../../spy/levels.ts";
import { CAVES } from "../../wizard/levels.ts";
import { isMissing, tryStat } from "./paths.ts";
import { isStandardInput, nameOf, readBytes } from "./read_file.ts";
import { printNotice, warn } from "./streams.ts";

/** The content of each built-in file, by the name that opens it. */
export const BUILT_IN_FILES: ReadonlyMap<string, string> = new Map([
  ...SPY_LEVELS.map((level) => [spyLevelFileNames(level).config, level.config] as const),
  ...SPY_LEVELS.map((level) => [spyLevelFileNames(level).area, level.area] as const),
  ...CAVES.map(({ id, text }) => [`${id}.txt`, text] as const),
]);

/**
 * Parses a file, or the built-in file of that name if no such file exists. If there is neither, the
 * error suggests the closest built-in name or one of `otherNames`.
 */
export function parseFileOrBuiltIn<T>(
  parse: (content: string | Uint8Array, options: ReadOptions) => T,
  path: string,
  otherNames: readonly string[] = [],
): T {
  const options = { file: nameOf(path), warn };
  const builtIn = BUILT_IN_FILES.get(path) ?? BUILT_IN_FILES.get(`${path}.txt`);
  if (builtIn !== undefined && !tryStat(path)) {
    printNotice(`Using the built-in ${path}.`);
    return parse(builtIn, options);
  }
  if (path !== "" && !isStandardInput(path) && isMissing(path)) {
    const names = [...otherNames, ...BUILT_IN_FILES.keys()];
    throw new InputError(`no such file${didYouMean(path, names)}`, path);
  }
  return parse(readBytes(path), options);
}
