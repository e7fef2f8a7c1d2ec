import { withLocation } from "../../../base/errors.ts";
import { readAreaWithPlacement } from "../../../spy/rules/area.ts";
import { SPY_BEHAVIORS } from "../../../spy/rules/behavior.ts";
import { readConfig } from "../../../spy/rules/config.ts";
import type { Edition } from "../../../spy/rules/edition.ts";
import { checkMapSize } from "../../../spy/rules/scenario.ts";
import type { SpyLevel } from "../../../spy/text/context.ts";
import { choiceFlag, withDefault } from "../../args/flag.ts";
import { parseFileOrBuiltIn } from "../../io/built_ins.ts";
import { nameOf } from "../../io/read_file.ts";

export const SPY_BEHAVIOR = withDefault(
  choiceFlag("spy", SPY_BEHAVIORS, "how the spy moves"),
  "random",
);

export function loadSpyLevel(
  [configFile, areaFile]: readonly string[],
  edition?: Edition,
): SpyLevel {
  const config = parseFileOrBuiltIn(readConfig, configFile);
  const { map, placement } = parseFileOrBuiltIn(readAreaWithPlacement, areaFile);
  withLocation(nameOf(areaFile), () => undefined, () => checkMapSize(map, edition));
  return { config, map, placement };
}
