// The outcome of a puzzle as a person reads it.

import stringWidth from 'fast-string-width';
import { tableLines } from '../../puzzle/table.js';
import { paint } from '../colour.js';
import { complain, printable, printableLines, printLine } from '../output.js';
import type { Outcome } from './outcome.js';

/** Its lines. One that has none is left out. */
type Paragraph = string[] | undefined;

const MARK = '*';
const VERDICTS = {
  unique: 'The solution is unique.',
  multiple: `There is more than one solution. Two are shown, with ${MARK} where they differ.`,
  none: 'There is no solution: the clues, as read above, contradict each other.',
  unreadable: 'The puzzle could not be read.',
};

/** Each as `3.`, and as wide as the widest. */
function aligned(labels: readonly string[]): string[] {
  const width = labels.reduce((most, { length }) => Math.max(most, length), 0);
  return labels.map((label) => `${label.padStart(width)}.`);
}

function readingLines({ readings }: Outcome): string[] {
  const labels = aligned(readings.map(({ label }) => label));
  return readings.flatMap(({ text, reading }, at) => {
    const label = labels[at];
    const meaning = reading === null ? paint('red', '?? no single reading') : paint('cyan', `=> ${printable(reading)}`);
    return [`${label} ${printable(text)}`, `${' '.repeat(label.length)} ${meaning}`];
  });
}

/** In a line, each of `body` starts with a position. */
function headedLines({ categories, order }: Outcome, body: string[][]): string[] {
  const header = [...(order === 'line' ? ['#'] : []), ...categories.map(({ name }) => name)];
  return tableLines(body, header, stringWidth).map((line, at) =>
    at === 0 ? paint('bold', line) : line.replace(/(?<= )\*(?= {2}|$)/g, paint('red', MARK)),
  );
}

/** A solution, with a mark on each cell that the other solution, if there is one, fills differently. */
function solutionLines(outcome: Outcome, rows: string[][], other = rows): string[] {
  const cells = rows.map((row, at) =>
    row.map((value, column) => (value === other[at][column] ? value : `${value} ${MARK}`)),
  );
  return headedLines(outcome, outcome.order === 'line' ? cells.map((row, at) => [`${at + 1}`, ...row]) : cells);
}

function certainLines(outcome: Outcome): Paragraph {
  const body = outcome.together?.map((group) => group.map((value) => value ?? '?'));
  if (body?.length === 0) return ['No pairing is certain.'];
  return body && ['What is certain in every solution, with ? where it is open:', ...headedLines(outcome, body)];
}

function tables(outcome: Outcome): string[][] {
  const [first, second] = outcome.solutions;
  if (!second) return first ? [solutionLines(outcome, first)] : [];
  const label =
    outcome.status === 'unreadable' ? ['Read one way:', 'Read another way:'] : ['One solution:', 'Another:'];
  return [
    [label[0], ...solutionLines(outcome, first, second)],
    [label[1], ...solutionLines(outcome, second, first)],
  ];
}

function answerLines({ answers, status }: Outcome): string[] {
  if (status === 'none' || status === 'unreadable') return [];
  return answers.map(({ question, answer }) => printable(`${question} ${answer ?? '(not answered)'}`));
}

function stepLines({ steps }: Outcome): string[] {
  if (steps === undefined) return [];
  if (steps.length === 0) return ['No step follows from the clues.'];
  const labels = aligned(steps.map((_step, at) => String(at + 1)));
  return ['Steps:', ...steps.map(({ text }, at) => `${labels[at]} ${indented(text, labels[at].length + 1)}`)];
}

function findings(outcome: Outcome): Paragraph[] {
  const { readings, conflict, suggestion, droppable, difficulty } = outcome;
  const clueList = (numbers: readonly number[], ifOne: string, ifMore: string): string[] => [
    numbers.length === 1 ? ifOne : ifMore,
    ...numbers.map((number) => readings[number - 1]).map(({ label, text }) => `  ${label}. ${printable(text)}`),
  ];
  const effect = suggestion?.isEnough ? 'leave one solution' : 'narrow them';
  return [
    conflict && clueList(conflict, 'This clue cannot hold:', 'These clues contradict each other:'),
    certainLines(outcome),
    suggestion && [`A clue that would ${effect}: ${printable(suggestion.clue)}`],
    droppable?.length
      ? clueList(droppable, 'This clue could be dropped:', 'Any one of these clues could be dropped:')
      : droppable && ['Every clue is needed.'],
    difficulty && [`Difficulty: ${difficulty}`],
  ];
}

/** Warnings and suppositions may have several lines. */
const indented = (text: string, width = 2): string => printableLines(text).replaceAll('\n', `\n${' '.repeat(width)}`);

function printParagraphs(paragraphs: Paragraph[]): void {
  const texts = paragraphs.flatMap((lines) => (lines?.length ? [lines.join('\n')] : []));
  if (texts.length > 0) printLine(texts.join('\n\n'));
}

/** Why a puzzle was refused goes to standard error, and last, where the eye falls. */
export function printOutcome(outcome: Outcome, { hint }: { hint?: boolean }): void {
  const { title, status, warnings, readings } = outcome;
  const refused = status === 'unreadable';
  const notes = warnings.map((warning) => `Note: ${indented(warning)}`);
  // A hint must not give the solution away.
  if (hint && outcome.steps?.[0] !== undefined && status !== 'none') {
    const caution = status === 'unique' ? [] : ['The puzzle has more than one solution.'];
    printParagraphs([notes, [printableLines(outcome.steps[0].text)], caution]);
    return;
  }
  printParagraphs([
    title ? [paint('bold', printable(title))] : [],
    readingLines(outcome),
    refused ? [] : notes,
    stepLines(outcome),
    ...tables(outcome),
    answerLines(outcome),
    refused && readings.length === 0 ? [] : [VERDICTS[status]],
    ...findings(outcome),
  ]);
  if (refused) for (const reason of warnings) complain(`relato: ${indented(reason)}`);
}
