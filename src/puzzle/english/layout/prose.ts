// Tells the categories that the story's sentences list from its ordinary enumerations.

import { MOST_CATEGORIES } from '../../grid/model.js';
import type { Meter } from '../../limits.js';
import { A_LINE, tooManyCategories } from './checks.js';
import { type Enumeration, enumerationsIn, gistOf } from './enumerations.js';
import { folded, type Line, UnreadablePuzzle } from './lines.js';
import { commonSize, type List } from './lists.js';
import type { Passage } from './passages.js';

const BETWEEN_VALUES = /[,;|&]| and | or /i;
const GIVES_ORDER =
  /^(?!.*\bnumbered\b).*\b(?:respectively|in (?:\w+ )?order(?! to)|(?:left|right|top|first|\w+est) to \w|order (?:is|was))/i;

/** Text in which "geckos" is "gecko" and "rower" is "rowing", and in which "a" is not the name "A". */
export const stemmed = (text: string): string => text.replace(/(?<=\p{L}{3})(?:ing|ers?|e?s|e)\b|\ba\b/gu, '');
const stemsOf = (text: string): string[] => folded(stemmed(text)).match(/[\p{L}\p{N}]+/gu) ?? [];
const keyOf = (value: string): string => stemsOf(value).join(' ');

export interface Prose {
  /** All the categories, in the order of the file. */
  readonly lists: List[];
  /** What each sentence that lists a category says besides. One whose list is in order says all of it. */
  readonly remainders: Map<Line, string>;
  /** The categories are mainly in sentences, so that no lines part the story from the clues. */
  readonly isProse: boolean;
}

export function withProse(listed: readonly List[], passages: readonly Passage[], meter: Meter): Prose {
  const opening = passages.flatMap(({ label, within, sentences }) => (label || within === 'clues' ? [] : sentences));
  // Looking for lists is slow, and beside two category lines only one of their length can matter.
  const fewestValues = listed.length > 1 ? commonSize(listed) : 2;
  const mayList = opening.some(({ text }) => text.split(BETWEEN_VALUES).length >= fewestValues);
  const found = mayList ? opening.flatMap((line) => enumerationsIn(line, meter)) : [];
  const lists = [...listed];
  const remainders = new Map<Line, string>();
  if (!found.some(({ cuts }) => cuts[0].length >= fewestValues)) return { lists, remainders, isProse: false };
  const sentences = passages.flatMap((passage) => passage.sentences);
  const lastUses = new Map(sentences.flatMap((line) => stemsOf(line.text).map((stem) => [stem, line])));
  const usesOf = ({ cuts, line }: List): number =>
    cuts[0].filter((value) => stemsOf(value).every((stem) => lastUses.get(stem) !== line)).length;
  const headings = new Set([...listed, ...found].flatMap(({ name }) => [keyOf(name), ...stemsOf(name)]));
  const owners = new Map(listed.flatMap(({ cuts: [values] }) => values.map((value) => [keyOf(value), values])));

  function judge(list: Enumeration): 'category' | 'repeat' | 'words' {
    const { kind, line, name, text, count } = list;
    const [values] = list.cuts;
    const areMost = (some: string[]): boolean => 2 * some.length > values.length;
    const isNew = lists.every((other) => other.name !== name);
    const twin = owners.get(keyOf(values[0]));
    if (twin?.length === values.length && values.every((value) => twin.includes(value))) {
      const isAnother = kind !== 'bare' && listed.length === 0 && isNew && !/^\p{Lu}/u.test(text);
      if (isAnother && !GIVES_ORDER.test(line.text)) return 'category';
      return listed.length < 2 && twin.join() === values.join() ? 'repeat' : 'words';
    }
    const known = values.filter((value) => owners.has(keyOf(value)));
    if (areMost(known) || areMost(values.filter((value) => headings.has(keyOf(value))))) return 'words';
    const isChancePair = !text.includes(',') && !/\b(?:each|two|both)\b/i.test(line.text);
    if (kind === 'bare' && (known.length > 0 || isChancePair)) return 'words';
    const fits = lists.length === 0 || values.length === commonSize(lists);
    // A puzzle with one solution has to speak of every value of a category but one.
    const uses = usesOf(list);
    const isUsed = uses >= (kind === 'bare' ? values.length - 1 : 1);
    // Beside two category lines, a list in the story is most likely only part of the story.
    if (listed.length > 1) return fits && isUsed && known.length === 0 ? 'category' : 'words';
    const refusal = (doubt: string): Error =>
      new UnreadablePuzzle(`"${text}" ${doubt}; give each category ${A_LINE}, or reword the sentence`, line.number);
    if (isUsed && count && count !== values.length) throw refusal(`has ${values.length} values, not ${count}`);
    if (isUsed || (kind === 'declared' && fits)) return 'category';
    if (fits && (uses > 0 || (kind === 'named' && isNew)))
      throw refusal(`may be a category, but the clues name ${uses || 'none'} of its values`);
    return 'words';
  }

  // Lists that the clues use settle the size, and a clue such as "Ann and Bob are neighbours" has a shorter list.
  const weighed = found.map((list) => ({ list, weight: usesOf(list) > 0 ? list.cuts[0].length : 0 }));
  for (const { list } of weighed.sort((a, b) => b.weight - a.weight)) {
    meter.count(list.line.text.length);
    const verdict = judge(list);
    if (verdict === 'words') continue;
    const said = remainders.get(list.line) ?? gistOf(list.line);
    remainders.set(list.line, GIVES_ORDER.test(said) ? said : said.replace(list.text, ''));
    if (verdict === 'repeat') continue;
    const isTaken = lists.some(({ name }) => folded(name) === folded(list.name));
    lists.push(isTaken ? { ...list, name: `${list.name} ${lists.length + 1}` } : list);
    if (lists.length > MOST_CATEGORIES) throw tooManyCategories(lists);
    for (const value of list.cuts[0]) owners.set(keyOf(value), list.cuts[0]);
  }
  const placeOf = ({ cuts }: List): number => found.findIndex((list) => list.cuts === cuts);
  lists.sort((a, b) => a.line.number - b.line.number || placeOf(a) - placeOf(b));
  return { lists, remainders, isProse: listed.length < 2 && remainders.size > 0 };
}
