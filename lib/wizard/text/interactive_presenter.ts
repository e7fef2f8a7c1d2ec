import type { Size } from "../../base/width.ts";
import { type CommandInfo, formatCommandTable, REWIND } from "../../play/presenter.ts";
import type { GameScene } from "../../play/scene.ts";
import { formatExits } from "../course/messages.ts";
import type { CaveView } from "../rules/cave_rules.ts";
import type { CaveAdvisor } from "./advisor.ts";
import { interactiveChartStyle } from "./interactive_charts.ts";
import type { CaveNotes } from "./notes.ts";
import { CavePresenter, query } from "./presenter.ts";
import type { PotionList } from "./queries.ts";
import { CaveScenes } from "./scene.ts";

const INTRODUCTION = [
  "Get out of the cave. In each room, drink a potion that beats the monster, then",
  'walk on. Each potion is one dose, so read the clues. Try "potions" or "rules".',
];

/** The text for a person, who also sees the scenes and can write notes. */
export class InteractiveCavePresenter extends CavePresenter {
  readonly #scenes: CaveScenes;

  constructor(
    supplies: PotionList,
    advisor: CaveAdvisor,
    private readonly notes: CaveNotes,
    size: Size,
  ) {
    super(supplies, advisor, interactiveChartStyle(size, notes));
    this.#scenes = new CaveScenes(notes);
    const writeOrList = (view: CaveView, operand: string): string[] =>
      operand ? notes.write(view, operand) : notes.list();
    this.commands.push(
      query(
        ["note", "notes"],
        "[ROOM TEXT]",
        "writes on the chart, or lists your notes",
        writeOrList,
      ),
      query(["erase"], "ROOM", "removes the note at ROOM", notes.erase),
    );
  }

  get noteRevision(): number {
    return this.notes.revision;
  }

  /** To fit the screen, it leaves out two synonyms, and `rewind`, which is offered when it applies. */
  help(sharedCommands: readonly CommandInfo[]): string[] {
    const commands = this.commands.filter(({ name }) => name !== "use")
      .map((command) => command.name === "note" ? { ...command, aliases: undefined } : command);
    const shared = sharedCommands.filter(({ name }) => name !== REWIND);
    return formatCommandTable([...commands, ...shared]);
  }

  override completionNames(view: CaveView, command?: string): readonly string[] {
    if (command === "erase") return [...this.notes.texts.keys()];
    if (command === "note") return [...view.knownRooms().map(({ name }) => name), ...view.potions];
    return super.completionNames(view, command);
  }

  override introduction(view: CaveView): string[] {
    return [...INTRODUCTION, ...this.describePosition(view)];
  }

  /** The scene shows the potions and whether the monster bars the way, so this leaves them out. */
  override describePosition({ room }: CaveView): string[] {
    const { name, description, monster, passages } = room;
    if (!monster) return [`== ${name} ==`, description].filter(Boolean);
    return [
      `== ${name} ==  ${formatExits([...passages.keys()])}`,
      description,
      monster.description || `The ${monster.name} is here.`,
    ].filter(Boolean);
  }

  override scene(view: CaveView): GameScene {
    return { ...super.scene(view), ...this.#scenes.create(view) };
  }
}
