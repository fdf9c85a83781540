import { byId } from './page.js';
import type { Work } from './work.js';

type Tab = Work['tab'];

const TABS: Tab[] = ['programs', 'puzzles'];

export function showTab(shown: Tab): void {
  for (const tab of TABS) {
    byId(tab).hidden = tab !== shown;
    byId(`${tab}-tab`).setAttribute('aria-selected', String(tab === shown));
    byId(`${tab}-tab`).tabIndex = tab === shown ? 0 : -1;
  }
}

export function mountTabs(onPick: (tab: Tab) => void): void {
  const pick = (tab: Tab): void => {
    showTab(tab);
    byId(`${tab}-tab`).focus();
    onPick(tab);
  };
  for (const [at, tab] of TABS.entries()) {
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    byId(`${tab}-tab`).addEventListener('click', () => pick(tab));
    byId(`${tab}-tab`).addEventListener('keydown', (event) => {
      if (!(event.key in moves) || event.altKey || event.metaKey) return;
      event.preventDefault();
      pick(TABS[(moves[event.key] + TABS.length) % TABS.length]);
    });
  }
}
