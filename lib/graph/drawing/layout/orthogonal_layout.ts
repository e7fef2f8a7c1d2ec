import type { Placement, Point } from "../placement.ts";
import { EdgeRoute } from "./edge_route.ts";
import { EdgeRouter } from "./edge_router.ts";
import type { LayoutGraph } from "./layout_graph.ts";
import { COST, type LabelBox, RoutingGrid } from "./routing_grid.ts";

/** The minimum number of blank columns between a label's mark and the next label. */
export const LABEL_GAP = 2;
/** The fixed work of these operations, in steps of the router's search. */
const OVERHEAD = { change: 4, route: 10 };

export interface LabelMove {
  readonly vertex: number;
  readonly to: Point;
}

/** Labels to move, and edges to reroute in this order. The moved labels' edges are added. */
export interface LayoutChange {
  readonly moves: readonly LabelMove[];
  readonly edges: readonly number[];
}

/** A position for each label, and a route of horizontal and vertical lines for each edge. */
export class OrthogonalLayout {
  readonly grid: RoutingGrid;
  /** The centre of each label. */
  readonly points: Point[] = [];
  readonly boxes: LabelBox[] = [];
  /** The route of each edge, or undefined if none was found. */
  readonly routes: (EdgeRoute | undefined)[];
  /** The cost of each edge when it was last routed. */
  readonly edgeCosts: number[];
  readonly #router: EdgeRouter;
  /** An estimate of the work done outside the router. */
  #otherWork = 0;

  private constructor(readonly graph: LayoutGraph) {
    this.grid = new RoutingGrid(graph.bounds);
    this.#router = new EdgeRouter(this.grid);
    this.routes = graph.edges.map(() => undefined);
    this.edgeCosts = graph.edges.map(() => COST.unrouted);
  }

  /**
   * Puts each label at the free position nearest to its point, and routes the edges, shortest
   * first. Returns undefined if the labels do not fit.
   */
  static create(graph: LayoutGraph, points: Placement): OrthogonalLayout | undefined {
    const layout = new OrthogonalLayout(graph);
    for (const [vertex, point] of points.entries()) {
      const free = layout.#nearestFreePoint(vertex, point);
      if (!free) return undefined;
      layout.#setPoint(vertex, free);
      layout.grid.fillLabel(layout.boxes[vertex], 1);
    }
    const edges = [...graph.edges.keys()].sort((a, b) => layout.#minCost(a) - layout.#minCost(b));
    for (const edge of edges) layout.edgeCosts[edge] = layout.#addRoute(edge, COST.unrouted);
    return layout;
  }

  /** The effort spent so far, in steps of the router's search. */
  get work(): number {
    return this.#router.work + this.#otherWork;
  }

  /** Returns the total cost. The routes are removed one by one, so a crossing counts only once. */
  cost(): number {
    let total = 0;
    for (const edge of this.routes.keys()) total += this.#removeRoute(edge);
    for (const route of this.routes) route?.addToGrid();
    return total;
  }

  /** Applies the change if it raises the cost by less than `threshold`. */
  tryChange({ moves, edges }: LayoutChange, threshold: number): void {
    this.#otherWork += OVERHEAD.change;
    const oldPoints = moves.map(({ vertex }) => this.points[vertex]);
    const oldBoxes = moves.map(({ vertex }) => this.boxes[vertex]);
    const affected = [...edges];
    for (const { vertex, to } of moves) {
      this.#setPoint(vertex, to);
      for (const edge of this.graph.edgesAt[vertex]) {
        if (!affected.includes(edge)) affected.push(edge);
      }
    }
    // Routing is slow, so a lower bound on the new cost rejects most changes first.
    let minIncrease = 0;
    for (const edge of affected) minIncrease += this.#minCost(edge) - this.edgeCosts[edge];
    if (minIncrease < threshold && moves.every(({ vertex, to }) => this.#fits(vertex, to))) {
      const newBoxes = moves.map(({ vertex }) => this.boxes[vertex]);
      if (this.#tryReroute(affected, oldBoxes, newBoxes, threshold)) return;
    }
    moves.forEach(({ vertex }, i) => this.#setPoint(vertex, oldPoints[i]));
  }

  /**
   * Moves labels on the grid, and reroutes `edges` and any others that the labels now cover. If the
   * cost rises by `threshold` or more, restores the grid and the routes, and returns false.
   */
  #tryReroute(
    edges: number[],
    oldBoxes: LabelBox[],
    newBoxes: LabelBox[],
    threshold: number,
  ): boolean {
    for (const { first, last } of newBoxes) {
      this.#otherWork += this.routes.length >> 1;
      this.routes.forEach((route, edge) => {
        if (route?.overlaps(first - 1, last + 1) && !edges.includes(edge)) edges.push(edge);
      });
    }
    const oldRoutes = edges.map((edge) => this.routes[edge]);
    const oldCosts = edges.map((edge) => this.#removeRoute(edge));
    this.#moveLabels(oldBoxes, newBoxes);

    // The slack is the total by which the new routes may exceed their lower bounds.
    let slack = threshold;
    for (let i = 0; i < edges.length; i++) slack += oldCosts[i] - this.#minCost(edges[i]);
    const newCosts: number[] = [];
    for (const edge of edges) {
      if (slack <= 0) break;
      const minCost = this.#minCost(edge);
      const cost = this.#addRoute(edge, Math.min(minCost + slack, COST.unrouted));
      newCosts.push(cost);
      slack -= cost - minCost;
    }
    if (slack > 0) {
      for (let i = 0; i < edges.length; i++) this.edgeCosts[edges[i]] = newCosts[i];
      return true;
    }

    for (let i = 0; i < newCosts.length; i++) this.routes[edges[i]]?.removeFromGrid();
    this.#moveLabels(newBoxes, oldBoxes);
    edges.forEach((edge, i) => {
      this.routes[edge] = oldRoutes[i];
      this.edgeCosts[edge] = oldCosts[i];
      oldRoutes[i]?.addToGrid();
    });
    return false;
  }

  #minCost(edge: number): number {
    const { from, to } = this.graph.edges[edge];
    return this.#router.minCost(this.boxes[from], this.boxes[to]);
  }

  #moveLabels(from: readonly LabelBox[], to: readonly LabelBox[]): void {
    for (const box of from) this.grid.fillLabel(box, 0);
    for (const box of to) this.grid.fillLabel(box, 1);
  }

  /** Removes an edge's route from the grid, and returns the cost that this saves. */
  #removeRoute(edge: number): number {
    const route = this.routes[edge];
    if (!route) return COST.unrouted;
    this.#otherWork += route.cells.length >> 1;
    route.removeFromGrid();
    return route.cost();
  }

  /** Routes an edge if that costs less than `limit`, and returns the cost that this adds. */
  #addRoute(edge: number, limit: number): number {
    const start = this.boxes[this.graph.edges[edge].from];
    const goal = this.boxes[this.graph.edges[edge].to];
    const cells = this.#router.findPath(start, goal, limit);
    const route = cells && new EdgeRoute(this.grid, this.graph.edges[edge], cells, start, goal);
    this.routes[edge] = route;
    this.#otherWork += OVERHEAD.route + (cells?.length ?? 0);
    if (!route) return COST.unrouted;
    const cost = route.cost();
    route.addToGrid();
    return cost;
  }

  #setPoint(vertex: number, point: Point): void {
    const center = this.grid.cellAt(point[0], point[1]);
    const first = center - this.graph.leftExtent(vertex);
    const last = center + this.graph.rightExtent(vertex);
    this.points[vertex] = point;
    this.boxes[vertex] = { first, center, labelEnd: last - this.graph.markWidth, last };
  }

  /** Returns whether a label there is inside the grid, and clear of those within one row. */
  #fits(vertex: number, [x, y]: Point): boolean {
    const { graph, points } = this;
    const left = x - graph.leftExtent(vertex);
    const right = x + graph.rightExtent(vertex);
    const { columns, rows } = this.graph.bounds;
    if (left < 0 || right >= columns || y < 0 || y >= rows) return false;
    for (let other = 0; other < points.length; other++) {
      const point = points[other];
      if (other === vertex || Math.abs(point[1] - y) > 1) continue;
      const isClear = point[0] - graph.leftExtent(other) > right + LABEL_GAP ||
        point[0] + graph.rightExtent(other) < left - LABEL_GAP;
      if (!isClear) return false;
    }
    return true;
  }

  /** Searches outwards from a point for a place for a label. A row counts as two columns. */
  #nearestFreePoint(vertex: number, [x, y]: Point): Point | undefined {
    const { columns, rows } = this.graph.bounds;
    for (let distance = 0; distance < columns + 2 * rows; distance++) {
      for (let dy = -(distance >> 1); dy <= distance >> 1; dy++) {
        const dx = distance - 2 * Math.abs(dy);
        if (this.#fits(vertex, [x + dx, y + dy])) return [x + dx, y + dy];
        if (this.#fits(vertex, [x - dx, y + dy])) return [x - dx, y + dy];
      }
    }
    return undefined;
  }
}
