import minimist from "minimist";

interface Options {
  string: string[];
  /** Minimist collects every flag that is repeated. */
  collect: string[];
  boolean: string[];
  "--": true;
}

type Parsed = { _: (string | number)[]; "--"?: string[]; [flag: string]: unknown };

/** It agrees with the real one on flags that `options` lists, and no others are passed to it. */
export function parseArgs(args: string[], options: Options): Parsed {
  // Minimist reads `--no-x` as `x: false`, and the real one reads it as a flag named `no-x`.
  const isNegation = (word: string): boolean => word.startsWith("--no-");
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const words = args.map((word, i) => i < end && isNegation(word) ? `${word}=true` : word);
  return minimist(words, options);
}
