// The wizard exercise.
import { CAVES } from "../../../wizard/levels.ts";
import { createPythonExercise } from "../python/exercise.ts";
import TASK_SHEET from "../../../../data/handouts/wizard/README.md" with { type: "text" };
import CAVE_MODULE from "../../../../data/handouts/wizard/cave.py" with { type: "text" };
import PLAY from "../../../../data/handouts/wizard/play_wizard.py" with { type: "text" };
import STARTER from "../../../../data/handouts/wizard/wizard.py" with { type: "text" };
import { CLASS_NAME } from "./script.ts";
import { OPTIONAL_WIZARD_CHECKS, REQUIRED_WIZARD_CHECKS, TRIALS } from "./trials.ts";

export const EXERCISE = createPythonExercise({
  name: "wizard",
  className: CLASS_NAME,
  methods: {
    is_game_over: "is_game_over",
    print_description: "print_description shows the room",
    handle_command: "handle_command drinks and moves",
  },
  required: REQUIRED_WIZARD_CHECKS,
  optional: OPTIONAL_WIZARD_CHECKS,
  trials: TRIALS,
  modules: { "cave.py": CAVE_MODULE },
  handout: {
    "README.md": TASK_SHEET,
    "wizard.py": STARTER,
    "cave.py": CAVE_MODULE,
    "play_wizard.py": PLAY,
    "cave.txt": CAVES[0].text,
  },
});
