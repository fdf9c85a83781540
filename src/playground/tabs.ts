import { KINDS, type Kind } from './documents/document.js';
import { byId } from './page.js';

const tabOf = (kind: Kind): HTMLElement => byId(`${kind}s-tab`);

export function showTab(shown: Kind): void {
  for (const kind of KINDS) {
    byId(`${kind}s`).hidden = kind !== shown;
    tabOf(kind).setAttribute('aria-selected', String(kind === shown));
    tabOf(kind).tabIndex = kind === shown ? 0 : -1;
  }
}

export function mountTabs(onPick: (kind: Kind) => void): void {
  const pick = (kind: Kind): void => {
    onPick(kind);
    tabOf(kind).focus();
  };
  for (const [at, kind] of KINDS.entries()) {
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    tabOf(kind).addEventListener('click', () => pick(kind));
    tabOf(kind).addEventListener('keydown', (event) => {
      if (!(event.key in moves) || event.altKey || event.metaKey) return;
      event.preventDefault();
      pick(KINDS[(moves[event.key] + KINDS.length) % KINDS.length]);
    });
  }
}
