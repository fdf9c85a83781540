// The puzzle's text. What the user wrote is kept aside when something else takes its place.
import { button, element } from './elements.js';
import { EXAMPLE_PUZZLES } from './examples.js';

const PLACEHOLDER = 'Name: Ada, Ben\nPet: cat, dog\n\n1. Ada does not have the dog.';

export class Draft {
  readonly editor = element('textarea', { spellcheck: false, placeholder: PLACEHOLDER });
  readonly notice = element(
    'p',
    { className: 'replaced', hidden: true },
    'Your own text is kept until you leave this page. ',
    button('Bring it back', () => this.restore()),
  );
  /** The user's texts that were replaced, the latest last. */
  private readonly replaced: string[] = [];
  /** The last text that was picked or generated, which is no loss. */
  private supplied = '';

  constructor(
    text: string,
    private readonly onChange: (text: string) => void,
  ) {
    this.editor.value = text;
    this.editor.oninput = () => onChange(this.text);
  }

  get text(): string {
    return this.editor.value;
  }

  replace(text: string): void {
    if (this.isOwn()) this.replaced.push(this.text);
    this.supplied = text;
    this.show(text);
  }

  private isOwn(): boolean {
    const { text } = this;
    return text.trim() !== '' && text !== this.supplied && !EXAMPLE_PUZZLES.includes(text);
  }

  private restore(): void {
    const text = this.replaced.pop();
    if (text === undefined) return;
    // To the far end, so that pressing again comes round to every text.
    if (this.isOwn()) this.replaced.unshift(this.text);
    this.show(text);
    this.editor.focus();
  }

  private show(text: string): void {
    this.editor.value = text;
    this.editor.scrollTop = 0;
    this.notice.hidden = this.replaced.length === 0;
    this.onChange(text);
  }
}
