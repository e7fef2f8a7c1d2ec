// Writes proof files. An existing file is overwritten only if it is empty or is itself a proof.
import { InputError } from "../../base/errors.ts";
import { MAX_PROOF_BYTES, PROOF_FORMAT } from "../../cop/proof/format.ts";
import { isMissing, tryStat } from "./paths.ts";
import { readIfJsonFormat } from "./read_file.ts";
import { checkWritable, writeAtomically } from "./write_file.ts";

function isEmptyFile(path: string): boolean {
  const stat = tryStat(path);
  return stat !== undefined && stat.isFile && stat.size === 0;
}

/** Throws an `InputError` if a proof may not or cannot be written to the path. */
export function checkProofPath(path: string): void {
  if (/^-?$|[/\\]$/.test(path)) throw new InputError("a proof needs a file name");
  const isFree = isMissing(path) || isEmptyFile(path);
  if (!isFree && readIfJsonFormat(path, PROOF_FORMAT, MAX_PROOF_BYTES) === undefined) {
    throw new InputError("this exists and is not a proof, so it was not overwritten", path);
  }
  checkWritable(path);
}

export function writeProofFile(path: string, text: string): void {
  checkProofPath(path);
  writeAtomically(path, text);
}
