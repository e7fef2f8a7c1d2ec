import { formatCount } from "../../base/format.ts";
import { type Coach, CommandError, type HintStep, type TurnContext } from "../../play/presenter.ts";
import type { PlayedMove } from "../../play/rules.ts";
import { reachableRooms } from "../rules/room.ts";
import type { CaveGame, CaveRules, CaveView } from "../rules/cave_rules.ts";
import { COMPASS } from "../rules/direction.ts";
import { type CaveAction, type CavePosition, isStuck, MAX_POTIONS } from "../rules/position.ts";
import { CaveSolver } from "../solver/solve.ts";
import { explainNextMove, type Reason } from "./hints.ts";

export const UNDO_ADVICE = 'Type "undo" to go back, or "restart".';

interface EscapePlan {
  readonly actions?: CaveAction[];
  /** It is present if the actions are. */
  explain?(view: CaveView): Reason[];
  /** If this is false, the actions may be missing or may not be the shortest escape. */
  readonly isProven: boolean;
}

function formatNoEscape({ isProven }: EscapePlan): string {
  return isProven
    ? `You cannot get out from here. ${UNDO_ADVICE}`
    : "I cannot tell whether you can still get out; try a higher --effort.";
}

/** Gives the help that needs knowledge of the whole cave: hints, par and the cave's size. */
export class CaveAdvisor implements Coach<CaveGame> {
  #initialPlan?: EscapePlan;

  constructor(private readonly rules: CaveRules, private readonly effort: number) {}

  hint(view: CaveView, step: HintStep): string[] {
    const plan = this.#plan(this.rules.revealPosition(view));
    if (!plan.actions) return [formatNoEscape(plan)];
    const [first] = plan.actions;
    const way = COMPASS[plan.actions.find((action) => action.kind === "go")!.direction].word;
    if (step === "move") {
      const drink = first.kind === "drink" ? `Drink the ${first.potion} potion. ` : "";
      return [`${drink}Leave this room to the ${way}.`];
    }
    const reasons = plan.explain!(view);
    if (step === "idea") return ["You can still get out.", ...reasons.map(({ idea }) => idea)];
    const places = reasons.flatMap(({ place }) => place ?? []);
    return places.length > 0 ? places : [`The next room is to the ${way}.`];
  }

  /**
   * If the wizard is stuck or has given up, returns the move since the last restart after which no
   * escape was left. Returns undefined if there is none, or if the solver cannot prove it.
   */
  findLosingMove(moves: readonly PlayedMove<CaveGame>[]): PlayedMove<CaveGame> | undefined {
    const state = moves.at(-1)?.after;
    if (!state?.position.room.monster) return undefined;
    if (!state.hasQuit && !isStuck(state.position)) return undefined;
    const attempt = moves.slice(moves.findLastIndex(({ move }) => move.kind === "restart") + 1);
    const last = attempt.findLast(({ before }) => this.#plan(before.position).actions);
    if (!last) return undefined;
    const { actions, isProven } = this.#plan(last.after.position);
    return isProven && !actions ? last : undefined;
  }

  auto({ view, makeMove }: TurnContext<CaveGame>): void {
    const plan = this.#plan(this.rules.revealPosition(view));
    if (!plan.actions) throw new CommandError(formatNoEscape(plan));
    makeMove(plan.actions[0]);
  }

  /** Returns the length of the shortest escape, or undefined if there is none or it is unknown. */
  par(): number | undefined {
    this.#initialPlan ??= this.#plan(this.rules.initialState.position);
    return this.#initialPlan.isProven ? this.#initialPlan.actions?.length : undefined;
  }

  describeRules(): string[] {
    const { start, potions, hasChart } = this.rules;
    const rooms = reachableRooms(start);
    const monsterCount = rooms.filter(({ monster }) => monster).length;
    const exits = formatCount(rooms.length - monsterCount, "way");
    return [
      `You win by reaching the outside. You set out with ${formatCount(potions.length, "potion")}.`,
      `This cave has ${formatCount(monsterCount, "room")} with a monster, and ${exits} out.`,
      "You can leave a room only after drinking a potion that beats its monster.",
      "The effect wears off as you leave, so you need a potion on every visit.",
      "Each potion is one dose, and is used up even if it has no effect.",
      "The descriptions say what beats what. A potion that works may be needed later.",
      hasChart
        ? 'There is a chart: "chart" shows the monsters, so you can plan before you drink.'
        : 'There is no chart: "map" draws the rooms that you have seen.',
      'If you are stuck, "undo" takes back a move, and "restart" refills your potions.',
      this.#describePar(),
    ];
  }

  #describePar(): string {
    const par = this.par();
    if (!this.#initialPlan!.isProven) return "The solver could not work out this cave's par.";
    if (par === undefined) return "This cave has no escape, and so no par.";
    return `Par is ${formatCount(par, "move")}. Each drink, walk and restart counts as one move.`;
  }

  #plan(position: CavePosition): EscapePlan {
    if (position.potions.length > MAX_POTIONS) return { isProven: false };
    const solver = new CaveSolver(position, this.effort);
    const { path, isProven } = solver.findShortestPath();
    if (!path) return { isProven };
    const explain = (view: CaveView): Reason[] =>
      explainNextMove(solver.cave, path.slice(0, -1), view);
    return { actions: solver.actionsAlong(path), explain, isProven };
  }
}
