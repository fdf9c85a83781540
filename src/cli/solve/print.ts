// The outcome of a puzzle as a person reads it.

import stringWidth from 'fast-string-width';
import { tableLines } from '../../puzzle/table.js';
import { paint } from '../colour.js';
import { complain, printable, printableLines, printLine } from '../output.js';
import type { Outcome } from './outcome.js';

const MARK = '*';
const VERDICTS = {
  unique: 'The solution is unique.',
  multiple: `There is more than one solution. Two are shown, with ${MARK} where they differ.`,
  none: 'There is no solution: the clues, as read above, contradict each other.',
  unreadable: 'The puzzle could not be read.',
};

function readingLines({ readings }: Outcome): string[] {
  const width = `${readings.length}.`.length;
  return readings.flatMap(({ clue, text, reading }) => [
    `${`${clue}.`.padStart(width)} ${printable(text)}`,
    `${' '.repeat(width)} ${reading === null ? paint('red', '?? no single reading') : paint('cyan', `=> ${printable(reading)}`)}`,
  ]);
}

/** A solution, with a mark on each cell that the other solution, if there is one, fills differently. */
function solutionLines({ categories, order }: Outcome, rows: string[][], other = rows): string[] {
  const header = [...(order === 'line' ? ['#'] : []), ...categories.map(({ name }) => name)];
  const cells = rows.map((row, at) =>
    row.map((value, column) => (value === other[at][column] ? value : `${value} ${MARK}`)),
  );
  const lines = tableLines(
    order === 'line' ? cells.map((row, at) => [`${at + 1}`, ...row]) : cells,
    header,
    stringWidth,
  );
  return lines.map((line, at) =>
    at === 0 ? paint('bold', line) : line.replace(/(?<= )\*(?= {2}|$)/g, paint('red', MARK)),
  );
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

function clueList(numbers: readonly number[], { readings }: Outcome): string[] {
  return numbers.map((number) => `  ${number}. ${printable(readings[number - 1].text)}`);
}

function stepLines({ steps }: Outcome): string[] {
  if (steps === undefined) return [];
  const width = `${steps.length}.`.length;
  if (steps.length === 0) return ['No step follows from the clues.'];
  return ['Steps:', ...steps.map(({ text }, at) => `${`${at + 1}.`.padStart(width)} ${printable(text)}`)];
}

function findings(outcome: Outcome): string[][] {
  const { conflict, certain, suggestion, droppable, difficulty } = outcome;
  const paragraphs: string[][] = [];
  if (conflict)
    paragraphs.push([
      conflict.length === 1 ? 'This clue cannot hold:' : 'These clues contradict each other:',
      ...clueList(conflict, outcome),
    ]);
  if (certain)
    paragraphs.push([
      'What is certain, with ? where it is open:',
      ...solutionLines(
        outcome,
        certain.map((row) => row.map((cell) => cell ?? '?')),
      ),
    ]);
  if (suggestion)
    paragraphs.push([
      `A clue that would ${suggestion.isEnough ? 'leave one solution' : 'narrow them'}: ${printable(suggestion.clue)}`,
    ]);
  if (droppable?.length === 0) paragraphs.push(['Every clue is needed.']);
  else if (droppable)
    paragraphs.push([
      droppable.length === 1 ? 'This clue could be dropped:' : 'Any one of these clues could be dropped:',
      ...clueList(droppable, outcome),
    ]);
  if (difficulty) paragraphs.push([`Difficulty: ${difficulty}`]);
  return paragraphs;
}

/** Warnings may have several lines. */
const indented = (text: string): string => printableLines(text).replaceAll('\n', '\n  ');

function printParagraphs(paragraphs: string[][]): void {
  const filled = paragraphs.filter((lines) => lines.length > 0);
  if (filled.length > 0) printLine(filled.map((lines) => lines.join('\n')).join('\n\n'));
}

/** Why a puzzle was refused goes to standard error, and last, where the eye falls. */
export function printOutcome(outcome: Outcome, { hint }: { hint?: boolean }): void {
  const { title, status, warnings, readings } = outcome;
  const refused = status === 'unreadable';
  // A hint must not give the solution away.
  if (hint && outcome.steps?.[0] !== undefined && status !== 'none') {
    const notes = warnings.map((warning) => `Note: ${indented(warning)}`);
    printParagraphs([
      notes,
      [printable(outcome.steps[0].text)],
      status === 'unique' ? [] : ['The puzzle has more than one solution.'],
    ]);
    return;
  }
  printParagraphs([
    title ? [paint('bold', printable(title))] : [],
    readingLines(outcome),
    refused ? [] : warnings.map((warning) => `Note: ${indented(warning)}`),
    stepLines(outcome),
    ...tables(outcome),
    answerLines(outcome),
    refused && readings.length === 0 ? [] : [VERDICTS[status]],
    ...findings(outcome),
  ]);
  if (refused) for (const reason of warnings) complain(`relato: ${indented(reason)}`);
}
