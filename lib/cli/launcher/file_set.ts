import { basename, dirname, join } from "node:path";
import { LimitError } from "../../base/errors.ts";
import { formatBytes, formatNumber } from "../../base/format.ts";
import { MIB } from "../../base/limits.ts";
import { isLink, tryStat } from "../io/paths.ts";
import { isVirtualEnvironment } from "./installations.ts";
import { homeFolder, IS_WINDOWS, linksLeadingTo, listPaths } from "./locations.ts";

const MAX_BYTES = 256 * MIB;
const MAX_ENTRIES = 10_000;

/** Returns where a copy under `root` keeps an absolute path. A drive `C:` becomes a folder `C`. */
export function pathInCopy(root: string, path: string): string {
  return join(root, IS_WINDOWS ? path.replace(/[:?]/g, "") : path);
}

/**
 * The files to copy for a program. The copy keeps their absolute paths below a new root, so that
 * relative paths between them still work. No path here passes through a symbolic link, and links
 * are copied as links, so copying never reads or writes anything outside the set.
 */
export class FileSet {
  readonly #entries = new Map<string, "folder" | "file" | "link">();
  #bytes = 0;

  /** Adds the given paths, and the contents of those that are folders, except for `excluded`. */
  constructor(paths: readonly string[], readonly excluded: readonly string[]) {
    for (const path of paths.filter(tryStat)) {
      this.addLinksTo(path);
      this.#add(Deno.realPathSync(path));
    }
  }

  has(realPath: string): boolean {
    return this.#entries.has(realPath);
  }

  /** Adds the symbolic links that lead to a path, but not what is there. */
  addLinksTo(path: string): void {
    for (const link of linksLeadingTo(path)) this.#entries.set(link, "link");
  }

  copyTo(root: string): void {
    for (const [path, kind] of this.#entries) {
      const copy = pathInCopy(root, path);
      Deno.mkdirSync(kind === "folder" ? copy : dirname(copy), { recursive: true });
      try {
        if (kind === "file") Deno.copyFileSync(path, copy);
        if (kind === "link") Deno.symlinkSync(Deno.readLinkSync(path), copy);
      } catch (error) {
        // The program could not have read such a file either. Windows may not allow links.
        const { NotFound, PermissionDenied } = Deno.errors;
        const isUnreadable = error instanceof NotFound || error instanceof PermissionDenied;
        if (!isUnreadable && !(IS_WINDOWS && kind === "link")) throw error;
      }
    }
  }

  #add(path: string): void {
    if (this.#entries.has(path)) return;
    const info = tryStat(path);
    if (isLink(path)) this.#entries.set(path, "link");
    else if (info?.isFile) {
      this.#entries.set(path, "file");
      this.#bytes += info.size;
    } else if (info?.isDirectory) {
      this.#entries.set(path, "folder");
      for (const child of listPaths(path)) if (this.#belongs(child)) this.#add(child);
    }
    if (this.#bytes <= MAX_BYTES && this.#entries.size <= MAX_ENTRIES) return;
    const limits = `${formatBytes(MAX_BYTES)} or ${formatNumber(MAX_ENTRIES)} files`;
    throw new LimitError(`its folder holds more than ${limits}`);
  }

  /** Hidden files such as `.env` and `.git` often hold tokens. */
  #belongs(path: string): boolean {
    const isPrivate = basename(path).startsWith(".") || path === homeFolder();
    return !isPrivate && !this.excluded.includes(path) && !isVirtualEnvironment(path);
  }
}
