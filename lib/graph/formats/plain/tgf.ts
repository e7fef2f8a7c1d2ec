// The Trivial Graph Format: `id label` for each node, a line `#`, then `id id label` for each edge.
import { InputError } from "../../../base/errors.ts";
import type { Line } from "../../../base/source.ts";
import { quote } from "../../../base/format.ts";
import type { Format } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { LINE_ENDING } from "./cells.ts";

/** The number of the first line `#` that comes below a node. */
function dividerOf({ source, lines }: GraphText): number | undefined {
  let number = 1;
  let countedTo = 0;
  for (const { index } of source.text.matchAll(/(?<=^[ \t]{0,9})#(?=[ \t]*$)/gm)) {
    number += source.text.slice(countedTo, index).match(LINE_ENDING)?.length ?? 0;
    countedTo = index!;
    if (number > lines[0].number) return number;
  }
  return undefined;
}

function firstWord({ text }: Line): [word: string, rest: string] {
  const [word] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trim()];
}

export const TGF: Format = {
  names: ["tgf"],
  about: "TGF",
  read(text) {
    const divider = text.source.text.includes("#") ? dividerOf(text) : undefined;
    if (divider === undefined) return undefined;
    const draft = text.draft();
    const labels: string[] = [];
    let edges = 0;
    try {
      text.source.forEachLine((line) => {
        const [id, rest] = firstWord(line);
        if (line.number < divider) return void (labels[draft.declare(id)] = rest);
        if (rest === "") throw new InputError(`expected an edge like "1 2", not ${quote(id)}`);
        draft.join(draft.declared(id), draft.declared(rest.split(/\s/, 1)[0]), line);
        edges++;
      });
    } catch (error) {
      // An edge list may have an empty comment, but its second column holds vertices.
      const resembles = edges > 0 && labels.every((label) => draft.indexOf(label) < 0);
      if (text.isNamed || resembles || !(error instanceof InputError)) throw error;
      return undefined;
    }
    const mayBeEdges = labels.some((label, v) => ![-1, v].includes(draft.indexOf(label)));
    if (mayBeEdges && edges === 0 && !text.isNamed) return undefined;
    const isConfirmed = edges > 0 ? !mayBeEdges : labels.every((label) => label === "");
    return { ...draft.labelled(labels), isConfirmed };
  },
};
