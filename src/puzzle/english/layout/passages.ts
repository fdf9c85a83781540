// Joins wrapped lines, cuts them into sentences, and parts questions from statements.

import { runsIn } from '../../../language/groups.js';
import type { Meter } from '../../limits.js';
import { countWords, type Line, straightened } from './lines.js';

const FINISHED = /(?<!\b(?:mrs?|ms|dr|prof|mt))[.?!]["'”’)]?$/i;
const HANGING = /(?:[,;]|\b(?:the|an|and|or|nor|but|of|to|than|is|was|who|whose|either|neither|between|mrs?\.|dr\.))$/i;
const MAY_HANG = /\b(?:a|named|called|in|on|at|with|by|from|has|not)$/;
const ABBREVIATED = /(?:\b(?:inc|ltd|co|jr|sr|st|ft|lbs?|oz|[a-z])|\.\p{L})\.$/iu;
const OPENS_QUESTION = /^(?:Wh(?:o|ose|om|at|ich|ere|en)|How|Can you|WH(?:O|OSE|AT|ICH|ERE|EN)|HOW|CAN YOU)\b/;
const QUESTION_LABEL =
  /^(?:(?:question|q) ?\d* ?[:.)]|(?:the question is|answer the (?:following )?question):(?= )) ?/i;
const LEADS_IN = /\b(?:clues|hints|facts|premises|statements|questions?)\b[^.:]{0,80}:$/i;
const SHORT_FORM = String.raw`\b(?:\p{L}|[MD]r|Mrs|Ms|St|Mt|No|Prof|Capt|Sgt|Rev|Gen|Col|Lt|vs)`;
/** "and C. The pets" is two sentences, but "C. Smith" is a name. The space comes first, as that is faster to find. */
const SENTENCE_BREAK = new RegExp(
  String.raw` (?<=[.?!] )(?:(?<!${SHORT_FORM}\. )(?=[\p{Lu}\d])|(?=(?:The|Their|They|Each|\p{Lu} \p{Ll}+) ))`,
  'u',
);

/** One line or several. Each of its sentences has the number of the line on which it starts. */
export interface Passage extends Line {
  readonly sentences: readonly Line[];
  /** The section in which it stands. */
  readonly within: Line['section'];
}

export const textOf = (lines: readonly Line[]): string => lines.map(({ text }) => text).join(' ');

function passageOf(parts: readonly Line[], within: Line['section']): Passage {
  const text = textOf(parts);
  let [at, offset] = [0, 0];
  const sentences = (QUESTION_LABEL.test(text) ? [text] : text.split(SENTENCE_BREAK)).map((sentence) => {
    while (offset > parts[at].text.length) offset -= parts[at++].text.length + 1;
    offset += sentence.length + 1;
    return { ...parts[0], text: straightened(sentence), number: parts[at].number };
  });
  return { sentences, within, ...parts[0], text };
}

const startsLow = (line: Line): boolean => /^\p{Ll}/u.test(line.text);

export function unwrapped(lines: readonly Line[], meter: Meter): Passage[] {
  const body = lines.filter((line) => !line.section);
  const width = body.reduce((widest, line) => Math.max(widest, line.text.length), 0);
  const unfinished = body.filter((line) => !FINISHED.test(line.text)).length;
  // Where clues end in stops and several lines do not, the text was wrapped. One such line is a forgotten stop.
  const wrapped = unfinished > 1 && body.length - unfinished >= body.length / 4;
  const lastMarked = body.filter((line) => line.marker !== 'none').at(-1)?.number ?? 0;

  function continues(passage: readonly Line[], line: Line): boolean {
    meter.count(line.text.length);
    const [first, last] = [passage[0], passage[passage.length - 1]];
    if (line.marker !== 'none' || first.marker === 'heading' || first.section || line.section) return false;
    if (last.text.endsWith(':') && first.marker === 'none' && countWords(last.text) < 6) return false;
    if (LEADS_IN.test(last.text) || (LEADS_IN.test(line.text) && !startsLow(line))) return false;
    const finished = FINISHED.test(last.text);
    if (!finished && (HANGING.test(last.text) || (startsLow(line) && !startsLow(first)))) return true;
    if (ABBREVIATED.test(last.text) && startsLow(line) && !startsLow(first)) return true;
    if (line.afterGap || OPENS_QUESTION.test(line.text) || QUESTION_LABEL.test(line.text)) return false;
    if (first.marker !== 'none') return !finished || line.indent > first.indent || line.number < lastMarked;
    if (finished || (last.text.includes(': ') && /^\p{Lu}[^.]*: /u.test(line.text))) return false;
    const full = last.text.length + 1 + line.text.split(' ')[0].length > width;
    return (full && (wrapped || MAY_HANG.test(last.text))) || (countWords(line.text) < 3 && FINISHED.test(line.text));
  }

  let within: Line['section'];
  return runsIn(lines, continues).map((parts) => {
    meter.count(textOf(parts).length);
    within = parts[0].section ?? within;
    return passageOf(parts, within);
  });
}

/** The sentences of a passage that ask something, and the rest of it. */
export function partQuestions(text: string): { asked: string[]; stated: string } {
  if (QUESTION_LABEL.test(text)) return { asked: [text.replace(QUESTION_LABEL, '')], stated: '' };
  const sentences = text.split(SENTENCE_BREAK);
  return {
    asked: sentences.filter((sentence) => sentence.endsWith('?')),
    stated: sentences.filter((sentence) => !sentence.endsWith('?')).join(' '),
  };
}

/** The lines but for the answers that a quiz offers, which look like clues and are mostly false. */
export function withoutChoices(lines: readonly Line[]): Line[] {
  const offersChoices = ({ text, label }: Line, next: Line): boolean =>
    /^(?:answer )?(?:options|choices|answers):?$/i.test(text) ||
    (!label && /^[a-z]$/i.test(next.label ?? '') && text.endsWith('?') && /\bwhich (?:of|statement|is)\b/i.test(text));
  const styleOf = ({ marker, label = '' }: Line): string => (/\d/.test(label) ? 'digit' : marker);
  const isChoice = ([first, choice]: readonly Line[], line: Line): boolean =>
    line.marker !== 'none' &&
    !/:(?!\d)/.test(line.text) &&
    (choice ? styleOf(line) === styleOf(choice) && (choice.afterGap || !line.afterGap) : offersChoices(first, line));
  return runsIn(lines, isChoice).map(([line]) => line);
}
