import { counted } from '../../language/plural.js';
import { describeTime } from '../../scheme/cost.js';
import { Background, Stopped } from '../background.js';
import { byId, type TextPanel } from '../page.js';
import { Editor } from './editor.js';
import { EXAMPLES } from './examples.js';
import type { Line, ProgramReply, ProgramRequest } from './runner.js';

/** More can be pressed for ever, so the oldest lines make way. */
const MAX_LINES_KEPT = 5000;

interface Host {
  onChange(text: string): void;
  onExample(text: string): void;
}

function summary({ ms, steps, fault }: ProgramReply): string {
  // A form that fails takes its count of steps with it.
  if (fault !== undefined) return `Failed after ${describeTime(ms)}`;
  return `Done in ${describeTime(ms)}, ${counted(steps, 'step')}`;
}

export function mountPrograms(host: Host): TextPanel {
  const [run, more, stop, output, status] = ['run', 'more', 'stop', 'output', 'status'].map((id) => byId(id));
  const examples = byId<HTMLSelectElement>('example');
  const background = new Background(print);
  const editor = new Editor(byId('editor'), (text) => {
    nameExample(text);
    host.onChange(text);
  });
  let textRun = '';
  /** The request under way. One that is replaced leaves the page alone when it ends. */
  let current: ProgramRequest | undefined;

  function nameExample(text: string): void {
    examples.value = EXAMPLES.find((example) => example.text === text)?.name ?? '';
  }

  function print({ kind, text }: Line): void {
    output.append(Object.assign(document.createElement('pre'), { className: kind, textContent: text }));
    if (output.childElementCount > MAX_LINES_KEPT) output.firstElementChild?.remove();
  }

  function settle(message: string, hasMore = false): void {
    const hadFocus = document.activeElement === stop;
    current = undefined;
    status.textContent = message;
    more.disabled = !hasMore;
    stop.disabled = true;
    if (hadFocus) (hasMore ? more : run).focus();
  }

  async function send(request: ProgramRequest): Promise<void> {
    current = request;
    status.textContent = 'Running…';
    stop.disabled = false;
    // A disabled button would drop the keyboard's place.
    if (document.activeElement === more) stop.focus();
    more.disabled = true;
    try {
      const reply = await background.ask({ kind: 'program', request });
      if (reply.fault !== undefined && editor.text === textRun) editor.mark(reply.fault);
      settle(summary(reply), reply.hasMore);
    } catch (error) {
      if (current !== request) return;
      if (!(error instanceof Stopped)) print({ kind: 'error', text: (error as Error).message });
      settle(error instanceof Stopped ? 'Stopped' : 'Failed');
    }
    output.scrollTop = output.scrollHeight;
  }

  function clear(): void {
    if (current !== undefined) background.stop();
    settle('');
    output.replaceChildren();
    editor.unmark();
  }

  function start(): void {
    clear();
    textRun = editor.text;
    send({ kind: 'run', text: textRun });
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
  stop.addEventListener('click', () => background.stop());
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || byId('programs').hidden) return;
    event.preventDefault();
    start();
  });
  return { open, focus: () => editor.focus() };
}
