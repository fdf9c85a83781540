const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Makes text safe in an element or a quoted attribute. Control characters go too, as a page may be sent to a terminal. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character]).replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** A table that scrolls sideways in its own box, by keyboard too, when the screen is too narrow for it. */
export function scrollBox(className: string, label: string, table: string): string {
  return `<div class="${className}" role="region" aria-label="${escapeHtml(label)}" tabindex="0">\n${table}\n</div>`;
}
