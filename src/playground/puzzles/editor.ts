import { element } from '../elements.js';

const PLACEHOLDER = 'Name: Ada, Ben\nPet: cat, dog\n\n1. Ada does not have the dog.';

/** The puzzle's text. */
export class PuzzleEditor {
  box = element('textarea');

  constructor(
    private readonly onSolve: () => void,
    private readonly onChange: (text: string) => void,
  ) {}

  get text(): string {
    return this.box.value;
  }

  /** Makes a new box, as there is no other sure way to empty a textarea's undo history. */
  open(value: string): void {
    const old = this.box;
    const hadFocus = document.activeElement === old;
    this.box = element('textarea', { id: old.id, value, spellcheck: false, placeholder: PLACEHOLDER });
    this.box.style.height = old.style.height;
    this.box.setSelectionRange(0, 0);
    this.box.oninput = () => this.onChange(this.text);
    this.box.onkeydown = (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) this.onSolve();
    };
    old.replaceWith(this.box);
    if (hadFocus) this.box.focus();
  }
}
