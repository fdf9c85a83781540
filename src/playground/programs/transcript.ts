/** What a line can be asked about, in the program's form number `form`, from 0. */
export interface Topic {
  /** A `value` is that of a form which has run a query. */
  readonly kind: 'query' | 'answer' | 'none' | 'stop' | 'test' | 'value';
  readonly form: number;
  /** How many answers, or failed tests of the form, came before. */
  readonly number: number;
}

export interface Line {
  /** `form` names the form that the next lines come from; `printed` is the program's own output. */
  readonly kind: 'form' | 'answer' | 'value' | 'printed' | 'remark' | 'help' | 'error';
  readonly text: string;
  readonly topic?: Topic;
}

const MAX_LINES = 2000;
const MAX_CHARACTERS = 200_000;
const MAX_ERRORS = 100;
const MAX_ERROR_CHARACTERS = 2000;

/** The output of one request, cut off before there is enough of it to freeze the page. */
export class Transcript {
  isFull = false;
  private lines = 0;
  private characters = 0;
  private errors = 0;
  /** What the program has printed since its last line break. */
  private unfinished = '';

  constructor(private readonly emit: (line: Line) => void) {}

  get isEmpty(): boolean {
    return this.lines + this.errors === 0 && this.unfinished === '';
  }

  add(kind: Line['kind'], text: string, topic?: Topic): void {
    this.flush();
    if (kind !== 'error') this.send(kind, text, topic);
    // Errors have room of their own, so that a flood of output cannot hide why a program ended.
    else if (this.errors++ < MAX_ERRORS) this.emit({ kind, text: text.slice(0, MAX_ERROR_CHARACTERS), topic });
  }

  write(text: string): void {
    if (this.isFull) return;
    const [first, ...later] = text.split('\n', MAX_LINES + 1);
    this.unfinished += first;
    for (const line of later) {
      this.send('printed', this.unfinished || ' ');
      this.unfinished = line;
    }
    if (this.unfinished.length > MAX_CHARACTERS) this.flush();
  }

  flush(): void {
    if (this.unfinished !== '') this.send('printed', this.unfinished);
    this.unfinished = '';
  }

  private send(kind: Line['kind'], text: string, topic?: Topic): void {
    if (this.isFull) return;
    this.emit({ kind, text: text.slice(0, MAX_CHARACTERS - this.characters), topic });
    this.characters += text.length;
    this.isFull = ++this.lines >= MAX_LINES || this.characters >= MAX_CHARACTERS;
    if (this.isFull) this.emit({ kind: 'remark', text: 'The output is too long, and is cut off here.' });
  }
}
