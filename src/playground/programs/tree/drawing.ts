// Draws the nodes of a search tree, as one stop for the Tab key in which the arrows move.
import type { SearchTree } from '../../../debug/search-tree.js';
import { counted } from '../../../language/plural.js';
import { element } from '../../elements.js';
import type { Node, Standing } from './layout.js';

const COLUMN_PX = 104;
const ROW_PX = 62;
const NODE_PX = 42;
/** A node has room for twelve characters, and the number of its clause must be among them. */
const LONG_LABEL = /^(.{8}).{3,}( \d+)$/;
const SVG = 'http://www.w3.org/2000/svg';

/** Each has a sign too, so that colour is never the only difference. */
export const STANDINGS: Record<Standing, [sign: string, words: string]> = {
  answers: ['✓', 'an answer'],
  fails: ['✗', 'failed'],
  waits: ['◷', 'waiting'],
  splits: ['', 'went on below'],
  dropped: ['–', 'not needed'],
};

export function describeFold({ counts }: Node): string {
  return `${counted(counts.answers, 'answer')}, ${counts.fails} failed, ${counts.waits} waiting`;
}

function edgesOf(nodes: readonly Node[]): SVGElement {
  const edge = ({ parent, column, depth }: Node): string =>
    parent
      ? `M${(parent.column + 0.5) * COLUMN_PX} ${parent.depth * ROW_PX + NODE_PX}V${depth * ROW_PX - 10}H${(column + 0.5) * COLUMN_PX}v10`
      : '';
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS(SVG, tag));
  path.setAttribute('d', nodes.map(edge).join(''));
  svg.ariaHidden = 'true';
  svg.append(path);
  return svg;
}

function nodeOf(node: Node, label: string, latest: number): HTMLElement {
  const { branch, standing, turns, isFolded, children, column, depth, counts } = node;
  const [sign, words] = STANDINGS[standing];
  const turn = turns.length === 0 ? '' : `turn ${turns[turns.length - 1] + 1}`;
  const note = isFolded ? `+ ✓${counts.answers} ✗${counts.fails} ◷${counts.waits}` : `${sign} ${turn || words}`;
  const item = element(
    'div',
    {
      id: `branch-${branch}`,
      className: `branch ${standing}${isFolded ? ' folded' : ''}${turns.includes(latest) ? ' latest' : ''}`,
      role: 'treeitem',
      title: label,
      ariaLabel: `${label}: ${isFolded ? describeFold(node) : words}${turn && `, ${turn}`}`,
      ariaLevel: String(depth + 1),
      ariaSelected: 'false',
      ariaExpanded: children.length === 0 ? null : String(!isFolded),
    },
    element('span', {}, label.replace(LONG_LABEL, '$1…$2')),
    element('small', {}, note),
  );
  item.dataset.branch = String(branch);
  item.style.translate = `${column * COLUMN_PX}px ${depth * ROW_PX}px`;
  return item;
}

export function drawTree(canvas: HTMLElement, { branches }: SearchTree, nodes: readonly Node[], taken: number): void {
  canvas.replaceChildren(edgesOf(nodes), ...nodes.map((node) => nodeOf(node, branches[node.branch].label, taken - 1)));
  canvas.style.width = `${(Math.max(...nodes.map(({ column }) => column)) + 1) * COLUMN_PX}px`;
  canvas.style.height = `${Math.max(...nodes.map(({ depth }) => depth)) * ROW_PX + NODE_PX}px`;
}

/** Up and down follow the lines. Left and right keep to the level. */
export function neighbourOf(node: Node, key: string, nodes: readonly Node[]): Node | undefined {
  if (key === 'ArrowUp') return node.parent;
  if (key === 'ArrowDown') return node.isFolded ? undefined : node.children[0];
  if (key === 'Home') return nodes[0];
  const level = nodes.filter(({ depth }) => depth === node.depth);
  return level[level.indexOf(node) + (key === 'ArrowLeft' ? -1 : 1)];
}
