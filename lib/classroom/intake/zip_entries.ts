// Presents a zip archive as folders and files.
import { quote } from "../../base/format.ts";
import type { ByteSource, Entry, FileEntry } from "./entry.ts";
import { MAX_FOLDER_DEPTH } from "./limits.ts";
import { isZipLink, readZipEntries, readZipFile } from "./zip_format.ts";

const ABSOLUTE_PATH = /^(\/|[a-z]:\/)/i;
/** Leaves room for a wrapper folder and a student's folder in the zip of a class. */
const MAX_PATH_PARTS = MAX_FOLDER_DEPTH + 3;

class ZipFolder {
  readonly entries: Entry[] = [];
  readonly #subfolders = new Map<string, ZipFolder>();

  /** Returns the folder at a path below this one, and creates it if necessary. */
  descend([name, ...rest]: readonly string[]): ZipFolder {
    if (name === undefined) return this;
    if (!this.#subfolders.has(name)) {
      const folder = new ZipFolder();
      this.#subfolders.set(name, folder);
      this.entries.push({ kind: "folder", name, list: () => folder.entries });
    }
    return this.#subfolders.get(name)!.descend(rest);
  }
}

function toByteSource(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

/** Returns the top level of a zip. An entry with an unsafe path is returned as an invalid one. */
export async function listZip(zip: FileEntry, maxEntries: number): Promise<Entry[]> {
  const source = await zip.open();
  const root = new ZipFolder();

  for (const header of await readZipEntries(source, zip.name, maxEntries)) {
    const path = header.filename.replaceAll("\\", "/");
    const parts = path.split("/").filter((part) => part !== "" && part !== ".");
    if (parts.length === 0) continue;
    const firstUnsafe = ABSOLUTE_PATH.test(path) ? 0 : parts.indexOf("..");
    if (firstUnsafe >= 0 || parts.length > MAX_PATH_PARTS) {
      // The entry stays in the folder in which its path starts, so that it fails only that student.
      const depth = Math.min(firstUnsafe >= 0 ? firstUnsafe : Infinity, MAX_PATH_PARTS);
      const cause = firstUnsafe >= 0 ? "a path outside itself" : "too many nested folders";
      const problem = `${quote(zip.name)} has ${cause}: ${quote(header.filename)}`;
      root.descend(parts.slice(0, depth)).entries.push({ kind: "invalid", name: path, problem });
    } else if (header.directory || path.endsWith("/")) root.descend(parts);
    else {
      const name = parts.at(-1)!;
      const open = (): Promise<ByteSource> => readZipFile(zip.name, header).then(toByteSource);
      const file: Entry = {
        kind: "file",
        name,
        size: header.uncompressedSize,
        isPacked: true,
        open,
      };
      root.descend(parts.slice(0, -1)).entries.push(
        isZipLink(header) ? { kind: "special", name } : file,
      );
    }
  }
  return root.entries;
}
