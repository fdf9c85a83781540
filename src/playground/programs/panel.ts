import { counted } from '../../language/plural.js';
import { describeTime } from '../../scheme/cost.js';
import type { SearchName } from '../../search/engines.js';
import { Background } from '../background.js';
import { element } from '../elements.js';
import { byId, type PanelHost, type TextPanel } from '../page.js';
import { Editor } from './editor.js';
import { EXAMPLES } from './examples.js';
import type { ProgramReply, ProgramRequest } from './runner.js';
import type { Line } from './transcript.js';

/** More can be pressed for ever, so the oldest lines make way. */
const MAX_LINES_KEPT = 5000;

function summary({ ms, steps, fault }: ProgramReply): string {
  // A form that fails takes its count of steps with it.
  if (fault !== undefined) return `Failed after ${describeTime(ms)}`;
  return `Done in ${describeTime(ms)}, ${counted(steps, 'step')}`;
}

export function mountPrograms(host: PanelHost): TextPanel {
  const [run, more, stop, output, status] = ['run', 'more', 'stop', 'output', 'status'].map((id) => byId(id));
  const examples = byId<HTMLSelectElement>('example');
  const search = byId<HTMLSelectElement>('search');
  const background = new Background(print);
  const editor = new Editor(byId('editor'), (text) => {
    nameExample(text);
    host.onChange(text);
  });
  let textRun = '';

  function nameExample(text: string): void {
    examples.value = EXAMPLES.find((example) => example.text === text)?.name ?? '';
  }

  function print({ kind, text }: Line): void {
    output.append(element('pre', { className: kind }, text));
    if (output.childElementCount > MAX_LINES_KEPT) output.firstElementChild?.remove();
  }

  function settle(message: string, hasMore = false): void {
    const hadFocus = document.activeElement === stop;
    status.textContent = message;
    more.disabled = !hasMore;
    stop.disabled = true;
    if (hadFocus) (hasMore ? more : run).focus();
    output.scrollTop = output.scrollHeight;
  }

  async function send(request: ProgramRequest): Promise<void> {
    status.textContent = 'Running…';
    stop.disabled = false;
    // A disabled button would drop the keyboard's place.
    if (document.activeElement === more) stop.focus();
    more.disabled = true;
    try {
      const reply = await background.ask(request);
      if (reply === undefined) return;
      if (reply.fault !== undefined && editor.text === textRun) editor.mark(reply.fault);
      settle(summary(reply), reply.hasMore);
    } catch (error) {
      print({ kind: 'error', text: (error as Error).message });
      settle('Failed');
    }
  }

  function clear(): void {
    background.stop();
    output.replaceChildren();
    settle('');
    editor.unmark();
  }

  function start(): void {
    clear();
    textRun = editor.text;
    send({ kind: 'run', text: textRun, search: search.value as SearchName });
  }

  function open(text: string): void {
    clear();
    editor.open(text);
    nameExample(text);
  }

  examples.append(...EXAMPLES.map(({ name }) => new Option(name)));
  examples.addEventListener('change', () => {
    const example = EXAMPLES.find(({ name }) => name === examples.value);
    if (example !== undefined) host.onExample(example.text);
  });
  run.addEventListener('click', start);
  more.addEventListener('click', () => send({ kind: 'more' }));
  stop.addEventListener('click', () => {
    background.stop();
    settle('Stopped');
  });
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || byId('programs').hidden) return;
    event.preventDefault();
    start();
  });
  return { open, focus: () => editor.focus() };
}
