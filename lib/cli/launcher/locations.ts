// Finds programs and folders on this computer.
import { basename, delimiter, dirname, join, resolve, sep } from "node:path";
import { isLink, tryStat } from "../io/paths.ts";

export const IS_WINDOWS = Deno.build.os === "windows";

/** Returns the path with all links resolved, or undefined if it does not exist. */
export function tryRealPath(path: string): string | undefined {
  return tryStat(path) && Deno.realPathSync(path);
}

export function homeFolder(): string {
  const home = resolve(Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? "/home");
  return tryRealPath(home) ?? home;
}

/** Returns whether `path` is `folder` or lies inside it. Both must be absolute. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Returns the absolute paths of a folder's entries, or none if it cannot be read. */
export function listPaths(folder: string): string[] {
  try {
    return [...Deno.readDirSync(folder)].map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}

/** Returns whether a program is given by its path, and not by a name to look up on the PATH. */
export function isPath(program: string): boolean {
  return basename(program) !== program;
}

export function findExecutable(program: string, cwd = "."): string | undefined {
  const folders = isPath(program) ? [cwd] : (Deno.env.get("PATH") ?? "").split(delimiter);
  return folders.map((folder) => resolve(folder, program)).find((path) => tryStat(path)?.isFile);
}

/** Returns every symbolic link that is followed to reach `path`, which must exist. */
export function linksLeadingTo(path: string): string[] {
  const parent = dirname(path);
  if (parent === path) return [];
  const links = linksLeadingTo(parent);
  const entry = join(Deno.realPathSync(parent), basename(path));
  if (!isLink(entry)) return links;
  const target = resolve(dirname(entry), Deno.readLinkSync(entry));
  return [...links, entry, ...tryStat(target) ? linksLeadingTo(target) : []];
}
