// Loaded only for a DOT file, since it needs the DOT parser.
// deno-lint-ignore no-import-prefix -- the library must load without an import map
import * as ast from "npm:@ts-graphviz/ast@3.0.11";
import { InputError } from "../../../base/errors.ts";
import { checkLimit, MAX_EDGES } from "../../../base/limits.ts";
import { quote } from "../../../base/format.ts";
import { Draft, type Reading } from "../draft.ts";
import type { GraphText } from "../graph_text.ts";
import { withoutEntities } from "../names.ts";
import { dotError, DotStatements, type Statement } from "./dot_statements.ts";

const BATCH_STATEMENTS = 1000;
/** The reader's own limits apply instead of the parser's, where 0 means none. */
const PARSER_LIMITS = { maxInputSize: 0, maxASTNodes: 0 };

/** What the parser's errors may carry as their cause. */
interface SyntaxFault {
  found?: string;
  location?: { start: { offset: number } };
}

function parsed(
  text: GraphText,
  batch: readonly Statement[],
  isDirected: boolean,
): ast.ClusterStatementASTNode[] {
  const opening = isDirected ? "digraph {" : "graph {";
  const dot = `${opening}${batch.map((statement) => `${statement.text};`).join("")}}`;
  try {
    return ast.parse(dot, PARSER_LIMITS).children.find((node) => node.type === "Graph")!.children;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const { found, location } = (error.cause ?? {}) as SyntaxFault;
    let end = opening.length;
    const faulty = batch.find((statement) => {
      end += statement.text.length + 1;
      return location && end > location.start.offset;
    });
    return text.atOffset(() => (faulty ?? batch[0]).offset, () => {
      throw dotError(found ?? faulty?.text ?? "");
    });
  }
}

function attribute(owner: ast.NodeASTNode | ast.EdgeASTNode, key: string): string | undefined {
  const found = owner.children.findLast((child) =>
    child.type === "Attribute" && child.key.value === key
  );
  return found?.type === "Attribute" ? found.value.value : undefined;
}

/** A label as Graphviz draws it, or undefined if it holds escapes for layout or other text. */
function drawn(label: string | undefined): string | undefined {
  if (label === undefined || /\\[A-Zlnr]/.test(label.replaceAll("\\\\", ""))) return undefined;
  return withoutEntities(label.replaceAll("\\\\", "\\"));
}

class DotReader {
  readonly labels: (string | undefined)[] = [];

  constructor(readonly draft: Draft) {}

  addAll(statements: readonly ast.ClusterStatementASTNode[]): void {
    for (const statement of statements) {
      if (statement.type === "Edge") this.#addEdges(statement);
      else if (statement.type === "Node") {
        const vertex = this.#vertex(statement);
        this.labels[vertex] = drawn(attribute(statement, "label")) ?? this.labels[vertex];
      }
    }
  }

  #vertex({ id }: ast.NodeASTNode | ast.NodeRefASTNode): number {
    if (id.value === "") throw new InputError("a vertex has no name");
    return this.draft.vertex(id.value);
  }

  /** `a -- {b c} -- d` joins each vertex of one group to each of the next. */
  #addEdges(edge: ast.EdgeASTNode): void {
    const groups = edge.targets.map((target) =>
      (target.type === "NodeRef" ? [target] : target.children).map((node) => this.#vertex(node))
    );
    const label = attribute(edge, "label") ?? "";
    const toll = /^\d{1,9}$/.test(label) ? Number(label) : 1;
    const direction = attribute(edge, "dir");
    for (let i = 1; i < groups.length; i++) {
      checkLimit(groups[i - 1].length * groups[i].length, MAX_EDGES, "edges");
      for (const from of groups[i - 1]) {
        for (const to of groups[i]) this.draft.join(from, to, undefined, toll);
      }
    }
    if (direction && direction !== (this.draft.isDirected ? "forward" : "none")) {
      const reason = `passed over ${quote(`dir=${direction}`)}, which only changes a drawing`;
      this.draft.warn(reason, undefined, "dir");
    }
  }
}

export function readDot(text: GraphText): Reading {
  let reader: DotReader | undefined;
  const batch: Statement[] = [];
  const readBatch = (): DotReader => {
    reader ??= new DotReader(new Draft(statements.isDirected));
    const nodesAndEdges = parsed(text, batch.splice(0), statements.isDirected);
    text.at(undefined, () => reader!.addAll(nodesAndEdges));
    return reader;
  };
  const statements = new DotStatements(text.source.text, (statement) => {
    if (batch.push(statement) === BATCH_STATEMENTS) readBatch();
  });
  text.atOffset(() => statements.offset, () => statements.run());
  const { draft, labels } = readBatch();
  return draft.labelled(labels);
}
