import { counted } from '../../language/plural.js';
import { describeTime } from '../../scheme/cost.js';
import type { SearchName } from '../../search/engines.js';
import { Background } from '../background.js';
import { byId, type PanelHost, type TextPanel } from '../page.js';
import { Editor } from './editor.js';
import { EXAMPLES } from './examples.js';
import { Output } from './output.js';
import { PAGE_HELP } from './page-help.js';
import type { ProgramReply, ProgramRequest } from './runner.js';
import type { Line, Topic } from './transcript.js';
import { TreeViewer } from './tree/viewer.js';

type Program = Omit<ProgramRequest & { kind: 'run' }, 'kind'>;

const CHANGED = 'The program has changed. Run it again.';

function summary({ ms, steps, fault }: ProgramReply): string {
  // A form that fails takes its count of steps with it.
  if (fault !== undefined) return `Failed after ${describeTime(ms)}`;
  return `Done in ${describeTime(ms)}, ${counted(steps, 'step')}`;
}

export function mountPrograms(host: PanelHost): TextPanel {
  const [run, more, stop, status] = ['run', 'more', 'stop', 'status'].map((id) => byId(id));
  const examples = byId<HTMLSelectElement>('example');
  const search = byId<HTMLSelectElement>('search');
  const background = new Background(print);
  // A question must not end a search that is under way, or that More can go on with.
  const explaining = new Background();
  const viewer = new TreeViewer();
  const editor = new Editor(byId('editor'), (text) => {
    nameExample(text);
    render();
    host.onChange(text);
  });
  const output = new Output(byId('output'), {
    explain: async (topic, isFull) =>
      (await explaining.ask({ ...(ran as Program), kind: 'why', topic, isFull }))?.lines,
    draw: (topic, title) => viewer.open(title, explaining.ask({ ...(ran as Program), kind: 'tree', topic })),
    mark: (lines) => editor.markGoals(lines),
    reveal: (place) => editor.select(place),
  });
  /** What the output is of. */
  let ran: Program | undefined;
  let progress = { message: '', hasMore: false };
  /** The first row of the latest request, and the latest line that can be asked about. */
  let firstRow: HTMLElement | undefined;
  let latestTopic: Topic | undefined;

  const isStale = (): boolean => ran !== undefined && ran.text !== editor.text;
  const canGoOn = (): boolean => progress.hasMore && !isStale();

  function nameExample(text: string): void {
    examples.value = EXAMPLES.find((example) => example.text === text)?.name ?? '';
  }

  function print(line: Line): void {
    const row = output.print(line);
    firstRow ??= row;
    latestTopic = line.topic ?? latestTopic;
  }

  function render(): void {
    status.textContent = isStale() && !background.isBusy ? CHANGED : progress.message;
    more.ariaDisabled = String(!canGoOn());
    // A disabled button would drop the keyboard's place, and a second Enter would press another.
    more.disabled = !canGoOn() && document.activeElement !== more;
    output.setStale(isStale());
  }

  function settle(message: string, hasMore = false): void {
    const hadFocus = document.activeElement === stop;
    progress = { message, hasMore };
    stop.disabled = true;
    render();
    if (hadFocus) (canGoOn() ? more : run).focus();
  }

  async function send(request: ProgramRequest): Promise<void> {
    firstRow = undefined;
    progress = { message: 'Running…', hasMore: false };
    stop.disabled = false;
    try {
      const coming = background.ask(request);
      render();
      const reply = await coming;
      if (reply === undefined) return;
      if (reply.fault !== undefined && !isStale()) editor.mark(reply.fault);
      settle(summary(reply), reply.hasMore);
      if (request.kind === 'more' && firstRow !== undefined) output.scrollTo(firstRow);
    } catch (error) {
      print({ kind: 'error', text: (error as Error).message });
      settle('Failed');
    }
  }

  function clear(): void {
    background.stop();
    explaining.stop();
    ran = latestTopic = undefined;
    output.clear();
    settle('');
    editor.unmark();
  }

  function start(): void {
    clear();
    ran = { text: editor.text, search: search.value as SearchName };
    send({ kind: 'run', ...ran });
  }

  function interrupt(): void {
    background.stop();
    if (latestTopic?.kind === 'query' || latestTopic?.kind === 'answer') {
      const number = latestTopic.number + Number(latestTopic.kind === 'answer');
      print({ kind: 'remark', text: 'Stopped before it ended.', topic: { ...latestTopic, kind: 'stop', number } });
    }
    settle('Stopped');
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
  more.addEventListener('click', () => canGoOn() && send({ kind: 'more' }));
  more.addEventListener('blur', render);
  stop.addEventListener('click', interrupt);
  byId('help').addEventListener('click', () => output.scrollTo(output.print({ kind: 'help', text: PAGE_HELP })));
  addEventListener('keydown', (event) => {
    if (
      event.key !== 'Enter' ||
      !(event.ctrlKey || event.metaKey) ||
      byId('programs').hidden ||
      byId<HTMLDialogElement>('tree-dialog').open
    )
      return;
    event.preventDefault();
    start();
  });
  return { open, focus: () => editor.focus() };
}
