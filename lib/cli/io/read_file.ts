import { concatBytes } from "../../base/byte_stream.ts";
import { binaryError, decodeFile, detectUtf16 } from "../../base/decode.ts";
import { InputError, LimitError } from "../../base/errors.ts";
import { JsonValue } from "../../base/json.ts";
import { MAX_FILE_BYTES, MIB } from "../../base/limits.ts";
import { formatBytes } from "../../base/format.ts";
import { statOf } from "./paths.ts";
import { fileError, onFile } from "./system_errors.ts";

export const STANDARD_INPUT = "-";
const USUAL_CHUNK_BYTES = 64 * 1024;

type Reader = Pick<Deno.FsFile, "read" | "readSync" | "close">;

export function isStandardInput(path: string): boolean {
  return path === STANDARD_INPUT || path === "/dev/stdin";
}

/** What messages call a path. */
export function nameOf(path: string): string {
  return isStandardInput(path) ? "stdin" : path;
}

function open(path: string): Reader {
  if (isStandardInput(path)) {
    const { stdin } = Deno;
    return { read: (to) => stdin.read(to), readSync: (to) => stdin.readSync(to), close() {} };
  }
  if (path === "") throw new InputError("a file's name is empty");
  return onFile(path, () => {
    if (Deno.statSync(path).isDirectory) throw new InputError("this is a folder, not a file", path);
    return Deno.openSync(path);
  });
}

/** A file of any length, piece by piece. A piece is valid until the next is asked for. */
export async function* chunksOf(
  path: string,
  chunkBytes: () => number = () => USUAL_CHUNK_BYTES,
): AsyncGenerator<Uint8Array> {
  const reader = open(path);
  const buffer = new Uint8Array(MIB);
  try {
    for (let count; (count = await reader.read(buffer.subarray(0, chunkBytes()))) !== null;) {
      yield buffer.subarray(0, count);
    }
  } catch (error) {
    throw fileError(error, nameOf(path));
  } finally {
    reader.close();
  }
}

/** The whole of a text file. Binary or endless input is refused as soon as it shows. */
export function readBytes(path: string): Uint8Array {
  const file = nameOf(path);
  const tooLarge = new LimitError(`larger than the limit of ${formatBytes(MAX_FILE_BYTES)}`, file);
  const reader = open(path);
  try {
    if (!isStandardInput(path) && Deno.statSync(path).size > MAX_FILE_BYTES) throw tooLarge;
    const buffer = new Uint8Array(MIB);
    const chunks: Uint8Array[] = [];
    for (let total = 0, count; (count = reader.readSync(buffer)) !== null;) {
      const chunk = buffer.slice(0, count);
      if (total === 0 && count >= 4 && chunk.includes(0) && !detectUtf16(chunk)) {
        throw binaryError(file);
      }
      if ((total += count) > MAX_FILE_BYTES) throw tooLarge;
      chunks.push(chunk);
    }
    return concatBytes(chunks);
  } catch (error) {
    throw fileError(error, file);
  } finally {
    reader.close();
  }
}

/** The text of a JSON file with that `format`. Undefined if anything else is at the path. */
export function textInFormat(path: string, format: string, mostBytes: number): string | undefined {
  const found = statOf(path);
  if (!found?.isFile || found.size > mostBytes) return undefined;
  try {
    const text = decodeFile(readBytes(path), path);
    return JsonValue.parse(text).at("format").is(format) ? text : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}
