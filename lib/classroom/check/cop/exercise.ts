// The Cop and Robber exercise.
import { createPythonExercise } from "../python/exercise.ts";
import TASK_SHEET from "./handout/README.md" with { type: "text" };
import STARTER from "./handout/game.py" with { type: "text" };
import GRAPH from "./handout/graph.txt" with { type: "text" };
import PLAY from "./handout/play_cop.py" with { type: "text" };
import { CLASS_NAME } from "./script.ts";
import { OPTIONAL_COP_CHECKS, REQUIRED_COP_CHECKS, TRIALS } from "./trials.ts";

export const EXERCISE = createPythonExercise({
  name: "cop",
  className: CLASS_NAME,
  methods: {
    createVertex: "createVertex",
    createEdge: "createEdge",
    placePlayer: "placePlayer",
    movePlayer: "movePlayer",
    winCheck: "winCheck sees a capture",
    display: "display",
  },
  required: REQUIRED_COP_CHECKS,
  optional: OPTIONAL_COP_CHECKS,
  trials: TRIALS,
  handout: { "README.md": TASK_SHEET, "game.py": STARTER, "play_cop.py": PLAY, "graph.txt": GRAPH },
});
