// Joins wrapped lines, and parts questions from statements.

import { runsIn } from '../../groups.js';
import type { Meter } from '../../limits.js';
import { countWords, type Line } from './lines.js';

const FINISHED = /(?<!\b(?:mrs?|ms|dr|prof|mt))[.?!]["'”’)]?$/i;
const HANGING = /(?:[,;]|\b(?:the|an|and|or|nor|but|of|to|than|is|was|who|whose|either|neither|between|mrs?\.|dr\.))$/i;
const MAY_HANG = /\b(?:a|named|called|in|on|at|with|by|from|has|not)$/;
const ABBREVIATED = /(?:\b(?:inc|ltd|co|jr|sr|st|ft|lbs?|oz|[a-z])|\.\p{L})\.$/iu;
const OPENS_QUESTION = /^(?:Wh(?:o|ose|om|at|ich|ere|en)|How|Can you|WH(?:O|OSE|AT|ICH|ERE|EN)|HOW|CAN YOU)\b/;
const QUESTION_LABEL = /^(?:question|q) ?\d* ?[:.)] ?/i;
const SENTENCE_BREAK = /(?<=\?|!|(?<!\b(?:\p{L}|[MD]r|Mrs|Ms|St|Mt))\.) (?=[\p{Lu}\d])/u;

const startsLow = (line: Line): boolean => /^\p{Ll}/u.test(line.text);

/** Each passage as one line, which has the number and marker of its first. */
export function unwrapped(lines: readonly Line[], meter: Meter): Line[] {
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
    const finished = FINISHED.test(last.text);
    if (!finished && (HANGING.test(last.text) || (startsLow(line) && !startsLow(first)))) return true;
    if (ABBREVIATED.test(last.text) && startsLow(line) && !startsLow(first)) return true;
    if (line.afterGap || OPENS_QUESTION.test(line.text) || QUESTION_LABEL.test(line.text)) return false;
    if (first.marker !== 'none') return !finished || line.indent > first.indent || line.number < lastMarked;
    if (finished) return false;
    const full = last.text.length + 1 + line.text.split(' ')[0].length > width;
    return (full && (wrapped || MAY_HANG.test(last.text))) || (countWords(line.text) < 3 && FINISHED.test(line.text));
  }

  meter.count(lines[0]?.text.length ?? 0);
  return runsIn(lines, continues).map((parts) =>
    parts.length === 1 ? parts[0] : { ...parts[0], text: parts.map((part) => part.text).join(' ') },
  );
}

/** The sentences of a passage that ask something, and the rest of it. */
export function partQuestions(text: string): { asked: string[]; stated: string } {
  if (QUESTION_LABEL.test(text)) return { asked: [text.replace(QUESTION_LABEL, '')], stated: '' };
  if (!text.includes('?')) return { asked: [], stated: text };
  const sentences = text.split(SENTENCE_BREAK);
  return {
    asked: sentences.filter((sentence) => sentence.endsWith('?')),
    stated: sentences.filter((sentence) => !sentence.endsWith('?')).join(' '),
  };
}
