import { withLocation } from "../../../base/errors.ts";
import { readDrawnArea } from "../../../spy/rules/area.ts";
import { BEHAVIOURS } from "../../../spy/rules/behaviour.ts";
import { readConfig } from "../../../spy/rules/config.ts";
import type { Edition } from "../../../spy/rules/edition.ts";
import { checkPlayable } from "../../../spy/rules/scenario.ts";
import type { SpyLevel } from "../../../spy/text/context.ts";
import { oneOf, withDefault } from "../../args/flag.ts";
import { readWith } from "../../io/built_ins.ts";
import { nameOf } from "../../io/read_file.ts";

export const SPY = withDefault(oneOf("spy", BEHAVIOURS, "how the spy chooses his roads"), "random");

export function loadSpyGame(
  [configFile, areaFile]: readonly string[],
  edition?: Edition,
): SpyLevel {
  const config = readWith(readConfig, configFile);
  const { map, placement } = readWith(readDrawnArea, areaFile);
  withLocation(nameOf(areaFile), () => undefined, () => checkPlayable(map, edition));
  return { config, map, placement };
}
