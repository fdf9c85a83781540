// The dialog that shows a search turn by turn.
import { element } from '../../elements.js';
import { byId } from '../../page.js';
import type { Picture } from '../explaining.js';
import { describeFold, drawTree, neighbourOf, STANDINGS } from './drawing.js';
import { layOut, type Node } from './layout.js';

const PLAY_EVERY_MS = 700;
const MOVING_KEYS = /^(Arrow|Home$)/;

const ENDINGS: Record<Picture['end'], string> = {
  done: 'The search is over.',
  enough: 'The search has the answers that were asked for.',
  cut: 'The search goes on, but the picture ends here.',
};
const TURN_ENDS = {
  waits: 'and then waits, as each fresh and conde gives the other branches a turn',
  splits: 'and goes on below',
  fails: 'and fails',
  answers: '',
};

export class TreeViewer {
  private readonly dialog = byId<HTMLDialogElement>('tree-dialog');
  private readonly canvas = byId<HTMLElement>('tree');
  private readonly slider = byId<HTMLInputElement>('tree-turn');
  private readonly play = byId('tree-play');
  private picture?: Picture;
  private nodes: Node[] = [];
  private readonly folds = new Map<number, boolean>();
  private taken = 0;
  private selected = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor() {
    const { dialog, canvas, slider, play } = this;
    const stepping = (id: string, target: () => number): void =>
      byId(id).addEventListener('click', () => {
        this.pause();
        this.goTo(target());
      });
    stepping('tree-back', () => this.taken - 1);
    stepping('tree-next', () => this.taken + 1);
    stepping('tree-answer', () => this.nextAnswer() ?? this.taken);
    slider.addEventListener('input', () => this.goTo(slider.valueAsNumber));
    play.addEventListener('click', () => (this.timer === undefined ? this.start() : this.pause()));
    byId('tree-fold').addEventListener('click', () => this.fold());
    byId('tree-close').addEventListener('click', () => dialog.close());
    dialog.addEventListener('close', () => this.pause());
    canvas.addEventListener('click', ({ target }) => {
      const branch = (target as HTMLElement).closest<HTMLElement>('.branch')?.dataset.branch;
      if (branch !== undefined) this.select(Number(branch));
    });
    canvas.addEventListener('dblclick', () => this.fold());
    canvas.addEventListener('keydown', (event) => this.press(event));
  }

  async open(title: string, coming: Promise<Picture | undefined>): Promise<void> {
    this.picture = undefined;
    this.folds.clear();
    this.canvas.replaceChildren();
    byId('tree-details').replaceChildren();
    byId('tree-title').textContent = title;
    byId('tree-caption').textContent = 'Searching…';
    this.dialog.showModal();
    try {
      this.picture = await coming;
      this.slider.max = String(this.picture?.turns.length);
      this.goTo(1);
    } catch (error) {
      byId('tree-caption').textContent = (error as Error).message;
    }
  }

  private nextAnswer(): number | undefined {
    const at = this.picture?.turns.findIndex(({ end }, turn) => turn >= this.taken && end === 'answers') ?? -1;
    return at < 0 ? undefined : at + 1;
  }

  private start(): void {
    if (this.taken === this.picture?.turns.length) this.goTo(1);
    this.play.textContent = 'Pause';
    this.timer = setInterval(() => this.goTo(this.taken + 1), PLAY_EVERY_MS);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.play.textContent = 'Play';
  }

  private goTo(taken: number): void {
    if (this.picture === undefined) return;
    const { turns, branches, end } = this.picture;
    this.taken = Math.max(1, Math.min(taken, turns.length));
    this.slider.valueAsNumber = this.taken;
    const turn = turns[this.taken - 1];
    const isLast = this.taken === turns.length;
    if (isLast) this.pause();
    byId('tree-answer').ariaDisabled = String(this.nextAnswer() === undefined);
    const { label } = branches[turn.branch];
    const deed = turn.end === 'answers' ? `${label} is found` : `${label} has its turn, ${TURN_ENDS[turn.end]}`;
    byId('tree-caption').textContent = `Turn ${this.taken} of ${turns.length}: ${deed}. ${isLast ? ENDINGS[end] : ''}`;
    this.draw(turn.branch);
  }

  private draw(branch: number): void {
    const picture = this.picture as Picture;
    this.nodes = layOut(picture, this.taken, this.folds);
    drawTree(this.canvas, picture, this.nodes, this.taken);
    const inSight = new Set(this.nodes.map((node) => node.branch));
    let nearest = branch;
    while (!inSight.has(nearest)) nearest = picture.branches[nearest].parent as number;
    this.select(nearest);
  }

  private get node(): Node | undefined {
    return this.picture && this.nodes.find(({ branch }) => branch === this.selected);
  }

  private select(branch: number): void {
    this.canvas.querySelector('[aria-selected="true"]')?.setAttribute('aria-selected', 'false');
    this.selected = branch;
    const item = byId(`branch-${branch}`);
    item.ariaSelected = 'true';
    item.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.canvas.setAttribute('aria-activedescendant', item.id);
    const node = this.node as Node;
    byId('tree-fold').textContent = node.isFolded ? 'Unfold' : 'Fold';
    byId('tree-fold').ariaDisabled = String(node.children.length === 0);
    byId('tree-details').replaceChildren(...this.detailsOf(node));
  }

  private detailsOf(node: Node): HTMLElement[] {
    const { branches, turns, variables } = this.picture as Picture;
    const { label, place } = branches[node.branch];
    // A branch that has had no turn yet has the bindings that it started with.
    const { values } = turns[node.turns.at(-1) ?? node.parent?.turns.at(-1) ?? 0];
    const goals = node.turns.flatMap((at) => turns[at].goals);
    const standing = node.isFolded ? describeFold(node) : STANDINGS[node.standing][1];
    const tried = goals.map((goal, at) => (node.standing === 'fails' && at === goals.length - 1 ? `${goal} ✗` : goal));
    return [
      element('p', {}, element('b', {}, label), `${place ? `, line ${place.line}` : ''}: ${standing}`),
      element('pre', { className: 'bindings' }, values.map((value, at) => `${variables[at]} = ${value}`).join('\n')),
      element('pre', { className: 'goals' }, tried.join('\n')),
    ];
  }

  private fold(): void {
    const { node } = this;
    if (node === undefined || node.children.length === 0) return;
    this.folds.set(node.branch, !node.isFolded);
    this.draw(node.branch);
  }

  private press(event: KeyboardEvent): void {
    const { node } = this;
    const folds = event.key === 'Enter' || event.key === ' ';
    if (node === undefined || !(folds || MOVING_KEYS.test(event.key))) return;
    event.preventDefault();
    if (folds) this.fold();
    else this.select((neighbourOf(node, event.key, this.nodes) ?? node).branch);
  }
}
