import { withLocation } from "../../../base/errors.ts";
import { readAreaWithPlacement } from "../../../spy/rules/area.ts";
import { SPY_BEHAVIORS } from "../../../spy/rules/behavior.ts";
import { readConfig } from "../../../spy/rules/config.ts";
import type { Edition } from "../../../spy/rules/edition.ts";
import { checkMapSize } from "../../../spy/rules/scenario.ts";
import type { SpyLevel } from "../../../spy/text/context.ts";
import { oneOf, withDefault } from "../../args/flag.ts";
import { readWith } from "../../io/built_ins.ts";
import { nameOf } from "../../io/read_file.ts";

export const SPY_BEHAVIOR = withDefault(oneOf("spy", SPY_BEHAVIORS, "how the spy moves"), "random");

export function loadSpyLevel(
  [configFile, areaFile]: readonly string[],
  edition?: Edition,
): SpyLevel {
  const config = readWith(readConfig, configFile);
  const { map, placement } = readWith(readAreaWithPlacement, areaFile);
  withLocation(nameOf(areaFile), () => undefined, () => checkMapSize(map, edition));
  return { config, map, placement };
}
