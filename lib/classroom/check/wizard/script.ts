// The calls that a trial makes on a `Wizard`, and the results that it expects.
import {
  type Call,
  type Expectation,
  FALSE_OR_NONE,
  NO_ERROR,
  printing,
  returning,
} from "../python/calls.ts";

export const CLASS_NAME = "Wizard";

/** Ember and mint beat the troll in the hall. Ember and hush beat the ogre in the vault. */
export const ROOMS = {
  hall: {
    monster: "Monster('troll', ['ember', 'mint'], 'It has mossy teeth.')",
    description: "Water drips from the roof.",
  },
  vault: {
    monster: "Monster('ogre', ['ember', 'hush'], 'It wears a tin crown.')",
    description: "Old coins cover the floor.",
  },
  outside: { monster: "None", description: "The sun shines on a meadow." },
} as const;
type RoomName = keyof typeof ROOMS;

const TRUE = returning("True", (value) => ["True", "1"].includes(value));

/** Returns the words of a text in lower case, with one space before and after each. */
function normalizeWords(text: string): string {
  return ` ${text.toLowerCase().match(/[a-z\d]+/g)?.join(" ") ?? ""} `;
}

export function mentions(printed: string, text: string): boolean {
  return normalizeWords(printed).includes(normalizeWords(text));
}

/** An immutable list of calls. Each method returns a copy with more calls at the end. */
export class WizardScript {
  constructor(
    readonly calls: readonly Call[] = [
      { statement: "from cave import Monster, Room", expected: NO_ERROR },
    ],
  ) {}

  /** Creates a row of rooms, each in that direction from the one before. */
  cave(names: readonly RoomName[], direction = "e"): WizardScript {
    const rooms = names.map((name) =>
      `${name} = Room('${name}', ${ROOMS[name].monster}, '${ROOMS[name].description}')`
    );
    const passages = names.slice(1).map((name, i) =>
      `${names[i]}.connect('${direction}', ${name})`
    );
    return this.#runAll([...rooms, ...passages]);
  }

  wizard(start: RoomName, ...potions: string[]): WizardScript {
    const list = potions.map((potion) => `'${potion}'`).join(", ");
    return this.run(`wizard = ${CLASS_NAME}(${start}, [${list}])`);
  }

  commands(...commands: string[]): WizardScript {
    return this.#runAll(commands.map((command) => `wizard.handle_command('${command}')`));
  }

  /** Gives a command, which must print something. */
  explains(command: string): WizardScript {
    const expected = printing("any message", (printed) => printed.trim() !== "");
    return this.run(`wizard.handle_command('${command}')`, expected);
  }

  isOutside(): WizardScript {
    return this.run("wizard.is_game_over()", TRUE);
  }

  isInside(): WizardScript {
    return this.run("wizard.is_game_over()", FALSE_OR_NONE);
  }

  description(expected: Expectation): WizardScript {
    return this.run("wizard.print_description()", expected);
  }

  /** Calls `print_description`, which must print each of the texts. */
  shows(...texts: string[]): WizardScript {
    const text = `text that includes ${texts.map((it) => `"${it}"`).join(" and ")}`;
    return this.description(
      printing(text, (printed) => texts.every((it) => mentions(printed, it))),
    );
  }

  run(statement: string, expected = NO_ERROR): WizardScript {
    return new WizardScript([...this.calls, { statement, expected }]);
  }

  #runAll(statements: readonly string[]): WizardScript {
    return statements.reduce((script: WizardScript, statement) => script.run(statement), this);
  }
}
