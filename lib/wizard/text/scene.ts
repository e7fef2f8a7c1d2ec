// What the screen shows of a position in a cave.
import { formatCount } from "../../base/format.ts";
import { type Size, truncate } from "../../base/width.ts";
import type { PlaceStyle, Scene, SceneBoard, SceneChoices } from "../../play/scene.ts";
import { type CaveView, RESTART } from "../rules/cave_rules.ts";
import { COMPASS } from "../rules/direction.ts";
import { CaveMap } from "./cave_map.ts";
import { ChartDrawing } from "./chart_drawing.ts";
import type { CaveNotes } from "./notes.ts";

const ARROWS = { n: "up", s: "down", e: "right", w: "left" } as const;
/** The board of a larger cave has only the part of this size around the wizard. */
const MAX_BOARD_SIZE: Size = { columns: 400, rows: 61 };

function formatStatus({ room, potions, mayLeave }: CaveView): string[] {
  const count = formatCount(potions.length, "potion");
  if (!room.monster) return [room.name, "escaped", count];
  return [room.name, mayLeave ? "free to leave" : `barred by the ${room.monster.name}`, count];
}

function chooseStyle({ room, mayLeave, cameFrom }: CaveView, id: number): PlaceStyle | undefined {
  if (id === room.id) return "own";
  if (mayLeave && [...room.passages.values()].includes(id)) return "reachable";
  return id === cameFrom?.id ? "lastMove" : undefined;
}

function listChoices({ room, potions, mayLeave, isStuck, outcome }: CaveView): SceneChoices {
  if (outcome) return { pieces: [] };
  if (isStuck) return { pieces: [], actions: ["undo", RESTART.kind] };
  // The verb is needed because a potion may have the name of a command or a direction.
  const actions = [...new Set(potions)].map((name) => `drink ${name}`);
  if (!mayLeave) return { pieces: [], actions };
  const options = [...room.passages].map(([direction, place]) => ({
    text: COMPASS[direction].word,
    place,
    arrow: ARROWS[direction],
  }));
  return { pieces: [{ from: room.id, options }] };
}

/** Returns one line with a heading and a list, or no line if the list is empty. */
function formatItems(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${heading}: ${items.join(", ")}`] : [];
}

export class CaveScenes {
  /** A chart never changes, so its rooms are placed only once. */
  #chart?: ChartDrawing;

  constructor(private readonly notes: CaveNotes) {}

  create(view: CaveView): Scene {
    return {
      status: () => formatStatus(view),
      board: () => this.#drawBoard(view),
      summary: (columns) => view.outcome ? undefined : truncate(this.#summarize(view), columns),
      panel: () => this.#formatPanel(view),
      choices: () => listChoices(view),
    };
  }

  #getDrawing(view: CaveView): ChartDrawing {
    const create = (): ChartDrawing =>
      new ChartDrawing(new CaveMap(view.knownRooms(), view.room), this.notes.texts);
    return view.hasChart ? this.#chart ??= create() : create();
  }

  #drawBoard(view: CaveView): SceneBoard {
    const { lines, places } = this.#getDrawing(view).draw(MAX_BOARD_SIZE, view.room);
    return {
      lines,
      places: places.map((place) => ({ ...place, style: chooseStyle(view, place.id) })),
      key: [view.hasChart ? "*room* you are here" : "*room* you  [?] not seen"],
      scrollsTo: view.room.id,
    };
  }

  #summarize(view: CaveView): string {
    if (view.isStuck) return "You are stuck: undo or restart";
    if (!view.mayLeave) return `Drink: ${view.potions.join(", ")}`;
    const { map } = this.#getDrawing(view);
    const exits = [...view.room.passages].map(([direction, id]) => {
      const { word } = COMPASS[direction];
      const room = map.room(id);
      return room ? `${word} (${room.name})` : word;
    });
    return `Go: ${exits.join(", ")}`;
  }

  #formatPanel(view: CaveView): string[] {
    const tried = view.triedPotions();
    const triedNames = [...tried.keys()];
    const notes = [...this.notes.texts].map(([room, text]) => `${room}: ${text}`);
    return [
      `Potions: ${view.potions.join(", ") || "none"}`,
      ...formatItems("Worked here", triedNames.filter((name) => tried.get(name))),
      ...formatItems("Failed here", triedNames.filter((name) => !tried.get(name))),
      ...view.cameFrom ? [`Came from: ${view.cameFrom.name}`] : [],
      ...notes.length > 0 ? ["Notes:", ...notes.reverse()] : ['Notes: "note ROOM TEXT"'],
    ];
  }
}
