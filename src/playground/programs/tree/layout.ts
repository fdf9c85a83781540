// What a search tree looks like after so many turns, and where its branches go on the page.
import type { SearchTree, Turn } from '../../../debug/search-tree.js';

/** `dropped`: it was still waiting when the search ended, as after a cut. */
export type Standing = Turn['end'] | 'dropped';

export interface Node {
  readonly branch: number;
  readonly parent: Node | undefined;
  readonly children: Node[];
  readonly turns: number[];
  readonly depth: number;
  standing: Standing;
  /** What is in the tree below it, itself included. */
  readonly counts: Record<Standing, number>;
  isFolded: boolean;
  /** In widths of a node. */
  column: number;
}

/** Past this many, the tree folds all that is off the way to the latest turn. */
const MOST_UNFOLDED = 60;
/** But not the top of the tree. */
const LEVELS_IN_SIGHT = 2;

function grown({ branches, turns, end }: SearchTree, taken: number): Map<number, Node> {
  const nodes = new Map<number, Node>();
  const isOver = end === 'done' && taken === turns.length;
  for (const [branch, { parent: above, born }] of branches.entries()) {
    const parent = above === null ? undefined : nodes.get(above);
    if (born >= taken) continue;
    const counts = { waits: 0, splits: 0, fails: 0, answers: 0, dropped: 0 };
    const depth = parent ? parent.depth + 1 : 0;
    const node: Node = {
      branch,
      parent,
      children: [],
      turns: [],
      depth,
      standing: 'waits',
      counts,
      isFolded: false,
      column: 0,
    };
    nodes.set(branch, node);
    parent?.children.push(node);
  }
  for (const [at, turn] of turns.slice(0, taken).entries()) {
    const node = nodes.get(turn.branch) as Node;
    node.turns.push(at);
    node.standing = turn.end;
  }
  for (const node of [...nodes.values()].reverse()) {
    if (isOver && node.standing === 'waits') node.standing = 'dropped';
    node.counts[node.standing]++;
    for (const [standing, count] of Object.entries(node.counts))
      if (node.parent) node.parent.counts[standing as Standing] += count;
  }
  return nodes;
}

/** The nodes in sight, each before its children. `folds` has the user's own choices. */
export function layOut(tree: SearchTree, taken: number, folds: ReadonlyMap<number, boolean>): Node[] {
  const nodes = grown(tree, taken);
  const onTheWay = new Set<Node>();
  for (let node = nodes.get(tree.turns[taken - 1]?.branch ?? 0); node; node = node.parent) onTheWay.add(node);
  const shown: Node[] = [];
  let columns = 0;
  for (const pending = [nodes.get(0) as Node]; pending.length > 0; ) {
    const node = pending.pop() as Node;
    const foldsItself = nodes.size > MOST_UNFOLDED && !onTheWay.has(node) && node.depth >= LEVELS_IN_SIGHT;
    node.isFolded = node.children.length > 0 && (folds.get(node.branch) ?? foldsItself);
    if (node.isFolded || node.children.length === 0) node.column = columns++;
    else pending.push(...node.children.toReversed());
    shown.push(node);
  }
  for (const node of shown.toReversed()) {
    const { children, isFolded } = node;
    if (!isFolded && children.length > 0) node.column = (children[0].column + children[children.length - 1].column) / 2;
  }
  return shown;
}
