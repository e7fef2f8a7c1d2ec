// The entries of a folder or an archive. Their content is read only when it is needed.

/** Bytes that can be read in any order. */
export interface ByteSource {
  readonly size: number;
  /** Returns fewer bytes than `length` only at the end of the source. */
  read(offset: number, length: number): Uint8Array;
}

export interface FileEntry {
  readonly kind: "file";
  readonly name: string;
  /** The size that is listed for the file. Its content is never larger. */
  readonly size: number;
  /** Whether the file is in an archive, so that `open` unpacks all of it into memory. */
  readonly isPacked: boolean;
  open(): ByteSource | Promise<ByteSource>;
}

export interface FolderEntry {
  readonly kind: "folder";
  readonly name: string;
  list(): Entry[];
}

/** A symbolic link, a device or a pipe. It is never read. */
interface SpecialEntry {
  readonly kind: "special";
  readonly name: string;
}

/** An entry that fails the submission that contains it. */
interface InvalidEntry {
  readonly kind: "invalid";
  readonly name: string;
  readonly problem: string;
}

/** The methods of an entry throw a `SubmissionError` if it cannot be read. */
export type Entry = FileEntry | FolderEntry | SpecialEntry | InvalidEntry;

const IGNORED_NAME =
  /^(\..*|__MACOSX|__pycache__|node_modules|site-packages|Thumbs\.db|desktop\.ini)$/is;
const VIRTUAL_ENVIRONMENT_PART = /^(pyvenv\.cfg|bin|etc|include|lib|lib64|scripts|share)$/i;

export function isZip(entry: Entry): boolean {
  return entry.kind === "file" && /\.zip$/i.test(entry.name);
}

/** Leaves out hidden files, the files that tools generate, and virtual environments. */
export function withoutIgnored(entries: readonly Entry[]): Entry[] {
  // A student may have created the environment in the folder that also has the solution.
  const hasEnvironment = entries.some(({ name }) => name === "pyvenv.cfg");
  const isIgnored = (name: string): boolean =>
    IGNORED_NAME.test(name) || (hasEnvironment && VIRTUAL_ENVIRONMENT_PART.test(name));
  return entries.filter(({ kind, name }) => kind === "invalid" || !isIgnored(name));
}
