// A minimal game that shows everything a new game has to supply. Two players take turns to remove
// one or two of ten sticks, and the one who takes the last stick wins.
import type { GameEntry } from "../../lib/cli/catalog.ts";
import { createCatalog } from "../../lib/cli/commands/tables.ts";
import { runCommandLine } from "../../lib/cli/dispatch.ts";
import { isWorker } from "../../lib/cli/io/threads.ts";
import { runWorker } from "../../lib/cli/worker.ts";
import type { GameDefinition, PlayableGame } from "../../lib/play/playable.ts";
import { CommandError } from "../../lib/play/presenter.ts";

type State = { sticks: number; seat: string; winner?: string };
type Sticks = { state: State; view: State; move: number; event: State; illegal: "tooMany" };

const RESIGNATION = -1;
const opponent = (seat: string) => seat === "you" ? "machine" : "you";
const legalTakes = ({ sticks, winner }: State) =>
  winner ? [] : [1, 2].filter((take) => take <= sticks);

export const STICKS: PlayableGame<Sticks> = {
  rules: {
    seats: ["you", "machine"],
    initialState: { sticks: 10, seat: "you" },
    resignation: RESIGNATION,
    outcome: ({ winner }) => winner ? { name: winner, winner } : undefined,
    toMove: ({ seat }) => seat,
    legalMoves: legalTakes,
    whyIllegal: (state, take) =>
      [RESIGNATION, ...legalTakes(state)].includes(take) ? undefined : "tooMany",
    play({ sticks, seat }, take) {
      const state = take === RESIGNATION ? { sticks, seat, winner: opponent(seat) } : {
        sticks: sticks - take,
        seat: opponent(seat),
        winner: take === sticks ? seat : undefined,
      };
      return { state, events: [state] };
    },
    observe: (state) => state,
  },
  agents: new Map([["machine", { choose: () => 1 }]]),
  notation: { format: String, parse: Number },
  setup: () => ({ game: "sticks", level: null, options: null, seed: 0 }),
  score: (steps) => ({
    isWon: steps.at(-1)!.after.winner === "you",
    count: steps.filter(({ isComputer }) => !isComputer).length,
    unit: "take",
    par: 4,
  }),
  findLosingMove: (steps) =>
    steps.at(-1)?.after.winner === "machine"
      ? steps.findLast(({ isComputer }) => !isComputer)
      : undefined,
  presenter: () => ({
    commands: [],
    coach: { hint: (_, step) => [`A hint about the ${step}.`], auto: (turn) => turn.makeMove(2) },
    handleOtherInput: (line, turn) => turn.makeMove(Math.abs(Number(line))),
    prompt: () => "Take: ",
    explainIllegalMove: () => new CommandError("Take one or two."),
    describeEvents: (events) => events.map(({ sticks }) => `${sticks} left.`),
    introduction: () => ["Take the last stick."],
    describePosition: ({ sticks }) => [`There are ${sticks} sticks.`],
    scene: (view) => ({
      status: () => [`Sticks: ${view.sticks}`],
      board: () => ({ lines: ["│ ".repeat(view.sticks)], places: [] }),
      choices: () => ({ pieces: [], actions: legalTakes(view).map(String) }),
      position: () => ({ state: { sticks: view.sticks }, moves: legalTakes(view).map(String) }),
    }),
  }),
};

const level = (id: string) => ({
  id,
  title: `The ${id} heap`,
  lesson: "Take",
  start: () => STICKS,
});

export const GAME: GameDefinition = {
  ladder: { levels: [level("first"), level("second")], generate: () => () => STICKS },
  restore: () => STICKS,
};

export const ENTRY: GameEntry = {
  name: "sticks",
  description: "take the last stick",
  load: () => Promise.resolve({ GAME }),
};

if (isWorker()) runWorker(createCatalog([ENTRY]));
else if (import.meta.main) Deno.exit(await runCommandLine(createCatalog([ENTRY]), Deno.args));
