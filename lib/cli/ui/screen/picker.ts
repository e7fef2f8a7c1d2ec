// Builds a command from the arrow keys and Tab.
import type { Arrow, PieceChoices, Place, SceneChoices } from "../../../play/scene.ts";
import { ROW_HEIGHT } from "../../../base/width.ts";

const VECTORS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
/** A place lies in a direction if the cosine of its angle from that direction is above this. */
const MIN_COSINE = 0.2;
/** When the arrows go from place to place, a step sideways counts as this many steps forwards. */
const SIDEWAYS_COST = 3;

/** How far one place is from another in an arrow's direction, and to the side of it. */
interface Offset {
  readonly ahead: number;
  readonly aside: number;
}

function measure(from: Place, to: Place, arrow: Arrow): Offset {
  const dx = to.x + to.labelWidth / 2 - (from.x + from.labelWidth / 2);
  const dy = (to.y - from.y) * ROW_HEIGHT;
  const [x, y] = VECTORS[arrow];
  return { ahead: dx * x + dy * y, aside: Math.abs(dx * y - dy * x) };
}

/** Returns the index after `index` in a cycle of `length`, or the one before for up and left. */
function cycle(index: number | undefined, length: number, arrow: Arrow): number {
  const isBackward = arrow === "up" || arrow === "left";
  if (index === undefined) return isBackward ? length - 1 : 0;
  return (index + (isBackward ? length - 1 : 1)) % length;
}

export class Picker {
  readonly #places: ReadonlyMap<number | undefined, Place>;
  #pieceIndex = 0;
  /** The index of the option that was chosen for each piece. */
  #chosen: (number | undefined)[] = [];
  #actionIndex?: number;
  #lastArrow?: Arrow;
  #isActive = false;

  constructor(readonly choices: SceneChoices, places: readonly Place[]) {
    this.#places = new Map(places.map((place) => [place.id, place]));
  }

  /** The command that has been picked, or an empty string. */
  get line(): string {
    const { prefix = "", pieces, actions = [] } = this.choices;
    if (this.#actionIndex !== undefined) return actions[this.#actionIndex];
    if (!this.#isActive) return "";
    const texts = pieces.map((piece, i) => piece.options[this.#optionIndex(i) ?? 0]?.text);
    return prefix + texts.join(" ");
  }

  /** The id of the place to highlight. A menu highlights its default before any key is pressed. */
  get selectedPlace(): number | undefined {
    const piece = this.choices.pieces.at(this.#pieceIndex);
    const isShown = this.#isActive ||
      (piece?.from === undefined && this.#actionIndex === undefined);
    return isShown ? piece?.options[this.#optionIndex(this.#pieceIndex) ?? -1]?.place : undefined;
  }

  /** Says which piece the arrows move, if there are several. */
  get pieceLabel(): string | undefined {
    const { length } = this.choices.pieces;
    return length > 1 ? `piece ${this.#pieceIndex + 1} of ${length}` : undefined;
  }

  reset(): void {
    this.#pieceIndex = 0;
    this.#chosen = [];
    this.#actionIndex = undefined;
    this.#lastArrow = undefined;
    this.#isActive = false;
  }

  pickDefaults(): void {
    this.#isActive = true;
  }

  pressArrow(arrow: Arrow): void {
    const piece = this.choices.pieces.at(this.#pieceIndex);
    if (!piece?.options.length) return this.#cycleActions(arrow);
    const index = this.#findOption(piece, arrow);
    this.#lastArrow = arrow;
    if (index === undefined) return;
    this.#chosen[this.#pieceIndex] = index;
    this.#actionIndex = undefined;
    this.#isActive = true;
  }

  /** Selects the next piece of a team, or else the next action. */
  pressTab(arrow: "left" | "right"): void {
    const { length } = this.choices.pieces;
    this.#lastArrow = undefined;
    if (length < 2) return this.#cycleActions(arrow);
    this.#pieceIndex = cycle(this.#pieceIndex, length, arrow);
    this.#isActive = true;
  }

  #optionIndex(pieceIndex: number): number | undefined {
    return this.#chosen[pieceIndex] ?? this.choices.pieces[pieceIndex].defaultIndex;
  }

  #cycleActions(arrow: Arrow): void {
    const length = this.choices.actions?.length ?? 0;
    if (length === 0) return;
    this.#actionIndex = cycle(this.#actionIndex, length, arrow);
    this.#isActive = false;
  }

  #findOption({ from, options }: PieceChoices, arrow: Arrow): number | undefined {
    if (options.some((option) => option.arrow)) {
      const index = options.findIndex((option) => option.arrow === arrow);
      return index < 0 ? undefined : index;
    }
    const current = this.#optionIndex(this.#pieceIndex);
    const origin = this.#places.get(from ?? options[current ?? 0].place);
    const areDrawn = origin && options.every(({ place }) => this.#places.has(place));
    if (!areDrawn) return cycle(current, options.length, arrow);
    if (from === undefined && current === undefined) return 0;

    const candidates = options.flatMap(({ place }, index) => {
      const { ahead, aside } = measure(origin, this.#places.get(place)!, arrow);
      const isAhead = ahead > MIN_COSINE * Math.hypot(ahead, aside);
      return isAhead ? [{ index, ahead, aside }] : [];
    });
    if (from === undefined) {
      const cost = ({ ahead, aside }: Offset): number => ahead + SIDEWAYS_COST * aside;
      return candidates.sort((a, b) => cost(a) - cost(b)).at(0)?.index ?? current;
    }
    // Pressing the same arrow again gives the next neighbour on that side, and finally staying.
    candidates.sort((a, b) => a.aside / a.ahead - b.aside / b.ahead || a.ahead - b.ahead);
    const stay = options.findIndex(({ place }) => place === from);
    const order = candidates.map(({ index }) => index);
    if (order.length > 0 && stay >= 0) order.push(stay);
    const position = arrow === this.#lastArrow ? order.indexOf(current ?? -1) + 1 : 0;
    return order.at(position % order.length);
  }
}
