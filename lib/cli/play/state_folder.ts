import { isAbsolute, join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { withFileErrors } from "../io/system_errors.ts";

/** Returns the operating system's folder for the state of programs. */
function findSystemFolder(): string | undefined {
  const configured = Deno.env.get("XDG_STATE_HOME");
  // The XDG Base Directory Specification says to ignore a relative path.
  if (configured && isAbsolute(configured)) return configured;
  if (Deno.build.os === "windows") return Deno.env.get("LOCALAPPDATA");
  const home = Deno.env.get("HOME");
  const folder = Deno.build.os === "darwin" ? "Library/Application Support" : ".local/state";
  return home && join(home, folder);
}

/** Returns the path of a file or folder in which graphgames keeps a player's state. */
export function statePath(name: string): string {
  const folder = withFileErrors(name, findSystemFolder);
  if (!folder) throw new InputError("there is no home folder", name);
  return join(folder, "graphgames", name);
}
