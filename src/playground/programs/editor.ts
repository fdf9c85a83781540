import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentService,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { scheme } from '@codemirror/legacy-modes/mode/scheme';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { ReportLine } from '../../debug/report/lines.js';
import type { Position } from '../../plan/places.js';
import { indentAfter } from './indentation.js';
import type { Fault } from './runner.js';

const GOAL_FORMS =
  /^(run\*?|fresh|cond[eau]|defrel|defmatche|matche|project|tabled(-m(in|ax))?|noto|forallo|wheno|aggregate(-distinct)?o|==|=\/=)$/;

const miniKanren = StreamLanguage.define({
  ...scheme,
  token(stream, state) {
    const style = scheme.token(stream, state);
    return style !== 'comment' && style !== 'string' && GOAL_FORMS.test(stream.current()) ? 'keyword' : style;
  },
  // A quote mark stands alone in Scheme, so it is not closed.
  languageData: { ...scheme.languageData, closeBrackets: { brackets: ['(', '[', '"'] } },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.variableName)], color: 'var(--keyword)' },
  { tag: [tags.atom, tags.number, tags.string], color: 'var(--literal)' },
  { tag: [tags.comment, tags.bracket], color: 'var(--muted)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit' },
  '.cm-content': { padding: '0.6rem 0', caretColor: 'var(--ink) !important' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--muted)', paddingLeft: '0.3rem' },
  '.cm-tooltip': { border: 'var(--line)', background: 'var(--paper)' },
  '&.cm-focused .cm-matchingBracket': { background: 'color-mix(in srgb, var(--accent) 35%, transparent)' },
});

/** The program's text. Tab is left to the browser, so that it moves on and the keyboard is never trapped. */
export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, onChange: (text: string) => void) {
    // The panel runs the program on Mod-Enter.
    const editingKeys = defaultKeymap.filter(({ key }) => key !== 'Mod-Enter');
    this.extensions = [
      miniKanren,
      indentService.of(({ state }, at) => indentAfter(state.sliceDoc(0, at))),
      syntaxHighlighting(colours),
      theme,
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([...closeBracketsKeymap, ...editingKeys, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Program' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange(this.text)),
    ];
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** A new state has a new history, so undo cannot reach the text that was here before. */
  open(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.view.scrollDOM.scrollTop = 0;
  }

  focus(): void {
    this.view.focus();
  }

  unmark(): void {
    this.show([]);
  }

  /** Underlines the word or bracket at a fault, and scrolls to it. */
  mark(fault: Fault): void {
    const { state } = this.view;
    const from = this.offsetOf(fault);
    const [word] = /^[([]?[^\s()[\]]+|^.?/u.exec(state.sliceDoc(from, state.doc.lineAt(from).to)) ?? [''];
    this.show([{ from, to: from + word.length, severity: 'error', message: fault.message }]);
  }

  /** Highlights the goals that an explanation speaks of, and scrolls to the first. */
  markGoals(lines: readonly ReportLine[]): void {
    const marks = new Map<number, Diagnostic>();
    for (const { place, text: message } of lines) {
      const range = place && this.rangeOf(place);
      if (range && !marks.has(range.from))
        marks.set(range.from, { ...range, severity: 'info', markClass: 'cm-why', message });
    }
    this.show([...marks.values()]);
  }

  select(place: Position): void {
    const { from, to } = this.rangeOf(place);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.focus();
  }

  private show(marks: Diagnostic[]): void {
    const effects = marks.slice(0, 1).map(({ from }) => EditorView.scrollIntoView(from, { yMargin: 40 }));
    this.view.dispatch(setDiagnostics(this.view.state, marks), { effects });
  }

  private rangeOf(place: Position): { from: number; to: number } {
    const from = this.offsetOf(place);
    return { from, to: from + (place.text?.length ?? 0) };
  }

  private offsetOf({ line, column }: Pick<Position, 'line' | 'column'>): number {
    const { from, text } = this.view.state.doc.line(line);
    return from + [...text].slice(0, column - 1).join('').length;
  }
}
