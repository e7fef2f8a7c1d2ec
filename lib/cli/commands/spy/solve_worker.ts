import { JsonValue } from "../../../base/json.ts";
import { graphFromJson, type GraphJson } from "../../../graph/formats/graph_json.ts";
import type { SpyBehavior } from "../../../spy/rules/behavior.ts";
import type { SpyConfig } from "../../../spy/rules/config.ts";
import { CLASSIC_EDITION, STANDARD_EDITION } from "../../../spy/rules/edition.ts";
import { solveScenario, type SpySolution } from "../../../spy/solver/solve.ts";
import { postToParent } from "../../io/threads.ts";

export interface Question {
  readonly area: GraphJson;
  readonly config: SpyConfig;
  readonly spy: SpyBehavior;
  readonly isClassic: boolean;
  readonly effort: number;
  readonly memory: number;
}

/** Posts each improvement and then the final solution. */
export function serveSolve({ area, config, spy, isClassic, effort, memory }: Question): void {
  const map = graphFromJson(new JsonValue(area));
  const edition = isClassic ? CLASSIC_EDITION : STANDARD_EDITION;
  const onProgress = (solution: SpySolution): void => postToParent({ solution, isFinal: false });
  const solution = solveScenario({ map, config, spy, edition }, { effort, memory, onProgress });
  postToParent({ solution, isFinal: true });
}
