// The puzzle's text. What the user wrote is kept aside when something else takes its place.

import { button, element } from '../elements.js';
import { Shelf } from '../shelf.js';
import { EXAMPLE_PUZZLES } from './examples.js';

const PLACEHOLDER = 'Name: Ada, Ben\nPet: cat, dog\n\n1. Ada does not have the dog.';

export class Draft {
  readonly editor = element('textarea', { spellcheck: false, placeholder: PLACEHOLDER });
  readonly notice = element(
    'p',
    { className: 'replaced', hidden: true },
    'Your own text has been put aside. ',
    button('Bring it back', () => this.restore()),
  );
  private readonly shelf = new Shelf('puzzle');
  /** The last text that was picked or generated, which is no loss. */
  private supplied = '';

  constructor(
    text: string,
    private readonly onChange: (text: string) => void,
  ) {
    this.editor.value = text;
    this.notice.hidden = this.shelf.isEmpty;
    this.editor.oninput = () => onChange(this.text);
  }

  get text(): string {
    return this.editor.value;
  }

  replace(text: string): void {
    if (this.isOwn()) this.shelf.put(this.text);
    this.supplied = text;
    this.show(text);
  }

  private isOwn(): boolean {
    const { text } = this;
    return text.trim() !== '' && text !== this.supplied && !EXAMPLE_PUZZLES.includes(text);
  }

  private restore(): void {
    const text = this.shelf.take(this.isOwn() ? this.text : undefined);
    if (text === undefined) return;
    this.show(text);
    this.editor.focus();
  }

  private show(text: string): void {
    this.editor.value = text;
    this.editor.scrollTop = 0;
    this.notice.hidden = this.shelf.isEmpty;
    this.onChange(text);
  }
}
