// The results of a run, each with the controls that ask about it.
import type { ReportLine } from '../../debug/report/lines.js';
import type { Position } from '../../plan/places.js';
import { button, element } from '../elements.js';
import type { Line, Topic } from './transcript.js';

/** More can be pressed for ever, so the oldest lines make way. */
const MAX_LINES_KEPT = 5000;
const MOST_LINES_OF_ACCOUNT = 2000;
const DEEPEST_INDENT = 12;

export interface OutputHost {
  /** Gives nothing if it was stopped. */
  explain(topic: Topic, isFull: boolean): Promise<ReportLine[] | undefined>;
  draw(topic: Topic, title: string): void;
  /** Marks the goals of an account in the editor, and scrolls to the first. */
  mark(lines: readonly ReportLine[]): void;
  reveal(place: Position): void;
}

export class Output {
  /** One account is open at a time, as the editor shows its marks. */
  private open?: { readonly control: HTMLElement; readonly account: HTMLElement };
  private isStale = false;

  constructor(
    private readonly box: HTMLElement,
    private readonly host: OutputHost,
  ) {}

  clear(): void {
    this.open = undefined;
    this.box.replaceChildren();
    this.box.scrollTop = 0;
  }

  print({ kind, text, topic }: Line): HTMLElement {
    const row = element('div', { className: `row of-${kind}` }, element('pre', { className: kind }, text));
    if (topic?.kind === 'query')
      row.append(button('Search tree', () => this.host.draw(topic, text), { className: 'ask' }));
    else if (topic !== undefined) row.append(this.whyControl(topic, row));
    for (const control of row.querySelectorAll('button')) control.disabled = this.isStale;
    this.box.append(row);
    if (this.box.childElementCount > MAX_LINES_KEPT) this.box.firstElementChild?.remove();
    return row;
  }

  /** The page itself stays where it is. */
  scrollTo(row: HTMLElement): void {
    this.box.scrollTop += row.getBoundingClientRect().top - this.box.getBoundingClientRect().top - 8;
  }

  /** After an edit, the places of an account would be wrong. */
  setStale(isStale: boolean): void {
    if (isStale === this.isStale) return;
    this.isStale = isStale;
    if (isStale) this.closeAccount();
    for (const control of this.box.querySelectorAll('button')) control.disabled = isStale;
  }

  private closeAccount(): void {
    if (this.open === undefined) return;
    this.open.control.ariaExpanded = 'false';
    this.open.account.remove();
    this.open = undefined;
    this.host.mark([]);
  }

  private whyControl(topic: Topic, row: HTMLElement): HTMLElement {
    const toggle = (): void => {
      const wasOpen = this.open?.control === control;
      this.closeAccount();
      if (wasOpen) return;
      const account = element('div', {
        className: 'account',
        role: 'group',
        ariaLabel: 'Explanation',
        ariaLive: 'polite',
      });
      this.open = { control, account };
      control.ariaExpanded = 'true';
      row.after(account);
      this.fill(account, topic, false);
    };
    const control = button('Why?', toggle, { className: 'ask', ariaExpanded: 'false' });
    return control;
  }

  private async fill(account: HTMLElement, topic: Topic, isFull: boolean): Promise<void> {
    account.replaceChildren(element('p', {}, 'Finding out…'));
    const lines = await this.host.explain(topic, isFull).catch((error: Error) => [{ depth: 0, text: error.message }]);
    if (lines === undefined || this.open?.account !== account) return;
    const shown = lines.slice(0, MOST_LINES_OF_ACCOUNT);
    const showAll = (): void => {
      this.open?.control.focus();
      this.fill(account, topic, true);
    };
    account.replaceChildren(...shown.map((each) => this.lineOf(each)));
    if (shown.length < lines.length) account.append(element('p', {}, 'The rest is too long to show.'));
    if (!isFull && lines.some(({ text }) => text.includes('…')))
      account.append(button('Show all', showAll, { className: 'ask' }));
    this.host.mark(shown);
    if (account.getBoundingClientRect().bottom > this.box.getBoundingClientRect().bottom)
      this.scrollTo(account.previousElementSibling as HTMLElement);
  }

  private lineOf({ depth, text, place }: ReportLine): HTMLElement {
    if (depth === 0) return element('p', {}, text);
    const code = element('code', {}, text);
    code.style.marginLeft = `${Math.min(depth - 1, DEEPEST_INDENT)}ch`;
    const link = place
      ? button(`line ${place.line}`, () => this.host.reveal(place), { className: 'place' })
      : element('span');
    return element('div', {}, link, code);
  }
}
