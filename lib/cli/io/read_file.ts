import { concatBytes } from "../../base/bytes.ts";
import { decodeFile } from "../../base/decode.ts";
import { InputError, LimitError } from "../../base/errors.ts";
import { JsonValue } from "../../base/json.ts";
import { MAX_FILE_BYTES, MIB } from "../../base/limits.ts";
import { formatBytes } from "../../base/format.ts";
import { tryStat } from "./paths.ts";
import { toFileError, withFileErrors } from "./system_errors.ts";

export const STANDARD_INPUT = "-";
const DEFAULT_CHUNK_BYTES = 64 * 1024;

type Reader = Pick<Deno.FsFile, "read" | "readSync" | "close">;

export function isStandardInput(path: string): boolean {
  return path === STANDARD_INPUT || path === "/dev/stdin";
}

/** Returns the name of a path in messages. */
export function nameOf(path: string): string {
  return isStandardInput(path) ? "stdin" : path;
}

function open(path: string): Reader {
  if (isStandardInput(path)) {
    const { stdin } = Deno;
    return { read: (to) => stdin.read(to), readSync: (to) => stdin.readSync(to), close() {} };
  }
  if (path === "") throw new InputError("the file name is empty");
  return withFileErrors(path, () => {
    if (Deno.statSync(path).isDirectory) throw new InputError("this is a folder, not a file", path);
    return Deno.openSync(path);
  });
}

/** Like `open`, but signals can be handled while a named pipe waits for its writer. */
async function openAsync(path: string): Promise<Reader> {
  const isNamedPipe = !isStandardInput(path) && tryStat(path)?.isFifo;
  if (!isNamedPipe) return open(path);
  return await Deno.open(path).catch((error) => {
    throw toFileError(error, path);
  });
}

/** Reads a file of any length in chunks. Each chunk is overwritten when the next is read. */
export async function* chunksOf(
  path: string,
  chunkBytes: () => number = () => DEFAULT_CHUNK_BYTES,
): AsyncGenerator<Uint8Array> {
  const reader = await openAsync(path);
  const buffer = new Uint8Array(MIB);
  try {
    while (true) {
      const count = await reader.read(buffer.subarray(0, chunkBytes()));
      if (count === null) return;
      yield buffer.subarray(0, count);
    }
  } catch (error) {
    throw toFileError(error, nameOf(path));
  } finally {
    reader.close();
  }
}

/** Reads a whole text file. Binary or oversized input is refused without reading all of it. */
export function readBytes(path: string): Uint8Array {
  const file = nameOf(path);
  const tooLarge = new LimitError(`larger than the limit of ${formatBytes(MAX_FILE_BYTES)}`, file);
  const reader = open(path);
  try {
    if (!isStandardInput(path) && Deno.statSync(path).size > MAX_FILE_BYTES) throw tooLarge;
    const buffer = new Uint8Array(MIB);
    const chunks: Uint8Array[] = [];
    let total = 0;
    while (true) {
      const count = reader.readSync(buffer);
      if (count === null) return concatBytes(chunks);
      const chunk = buffer.slice(0, count);
      // Decoding throws if the zero bytes are binary data and not UTF-16.
      if (total === 0 && chunk.includes(0)) decodeFile(chunk, file);
      total += count;
      if (total > MAX_FILE_BYTES) throw tooLarge;
      chunks.push(chunk);
    }
  } catch (error) {
    throw toFileError(error, file);
  } finally {
    reader.close();
  }
}

/** Returns the text at `path` if it is a JSON file whose "format" key is `format`. */
export function readIfJsonFormat(
  path: string,
  format: string,
  maxBytes: number,
): string | undefined {
  const found = tryStat(path);
  if (!found?.isFile || found.size > maxBytes) return undefined;
  try {
    const text = decodeFile(readBytes(path), path);
    return JsonValue.parse(text).at("format").is(format) ? text : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}
