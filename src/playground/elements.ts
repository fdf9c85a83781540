/** `false` and `undefined` stand for a part that is left out. */
export type Child = Node | string | false | undefined;

/** Strings become text nodes, so they are never read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function button(face: string, onclick: () => void, properties?: Partial<HTMLButtonElement>): HTMLButtonElement {
  return element('button', { type: 'button', onclick, ...properties }, face);
}

export function field(name: string, control: HTMLElement): HTMLElement {
  control.id = `field-${name.toLowerCase()}`;
  return element('div', { className: 'field' }, element('label', { htmlFor: control.id }, name), control);
}

export function section(heading: string, ...children: Child[]): HTMLElement {
  return element('section', {}, element('h2', {}, heading), ...children);
}

export function checkbox(
  name: string,
  properties?: Partial<HTMLInputElement>,
): { view: HTMLElement; input: HTMLInputElement } {
  const input = element('input', { type: 'checkbox', ...properties });
  return { view: element('label', { className: 'checkbox' }, input, name), input };
}
