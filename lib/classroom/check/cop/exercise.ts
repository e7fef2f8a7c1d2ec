// The Cop and Robber exercise.
import { createPythonExercise } from "../python/exercise.ts";
import TASK_SHEET from "../../../../data/handouts/cop/README.md" with { type: "text" };
import STARTER from "../../../../data/handouts/cop/game.py" with { type: "text" };
import GRAPH from "../../../../data/handouts/cop/graph.txt" with { type: "text" };
import PLAY from "../../../../data/handouts/cop/play_cop.py" with { type: "text" };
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
