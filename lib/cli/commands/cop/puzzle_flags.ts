// The flags that `cop new` and `cop puzzle` share.
import { MAX_COPS } from "../../../cop/rules/position.ts";
import { choiceFlag, integerFlag } from "../../args/flag.ts";

export const COPS = integerFlag("cops", "K", "how many cops (default: automatic)", {
  max: MAX_COPS,
});
export const PLAY = choiceFlag(
  "play",
  ["cop", "robber"],
  "capture as the cop, or survive as the robber",
);
