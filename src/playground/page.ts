/** A tab's editor and results. */
export interface TextPanel {
  /** Shows another document, with nothing to undo and no results. */
  open(text: string): void;
  focus(): void;
}

/** What a panel tells of its text. */
export interface PanelHost {
  onChange(text: string): void;
  onExample(text: string): void;
}

/** An element of index.html. */
export function byId<Kind extends HTMLElement = HTMLButtonElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`the page has no element #${id}`);
  return element as Kind;
}

/** Shows a message above the tabs, with a link to copy if one is given. */
export function notify(message: string, link?: string): void {
  const field = byId<HTMLInputElement>('link');
  byId('notice').hidden = false;
  byId('notice-text').textContent = message;
  field.hidden = link === undefined;
  field.value = link ?? '';
  if (link === undefined) return;
  field.focus();
  field.select();
}

export function dismissNotice(): void {
  byId('notice').hidden = true;
}

/** A link holds the text as it was. */
export function dismissLink(): void {
  if (!byId('link').hidden) dismissNotice();
}

/** A browser may keep one undo history for the whole page, which runs on from one editor into the other. */
export function confineUndo(): void {
  const confine = (event: InputEvent): void => {
    if (!event.inputType.startsWith('history') || event.target === document.activeElement) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('beforeinput', confine, { capture: true });
}
