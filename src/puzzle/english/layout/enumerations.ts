// Finds the lists inside a sentence, and names each from the words that lead up to it.

import type { Meter } from '../../limits.js';
import { CARDINALS } from '../quantities.js';
import { countWords, type Line } from './lines.js';
import { cutsOf, type List } from './lists.js';

export interface Enumeration extends List {
  /** As it stands in the sentence. */
  readonly text: string;
  /** `declared` says that each row has one of the values, `named` only what they are, and `bare` neither. */
  readonly kind: 'declared' | 'named' | 'bare';
  /** How many the sentence says there are. */
  readonly count?: number;
}

const COUNTS = CARDINALS.split(' ');
const MOST_WORDS_IN_ITEM = 6;
const LONGEST_SENTENCE = 2000;

const ONE = '(?:[Oo]ne|another|the (?:other|second|third|fourth|fifth|last))(?: person| of them| one)?';
const ONE_DOES = `${ONE} (?:[a-z]+s|[a-z]{3,}ed|had)(?: (?:in|from|to|at|on|as|with|for|named|called))* `;
/** What stands before the value in "one is a baker". */
export const ONE_OF_THEM = new RegExp(`^${ONE_DOES}`);
const ARTICLE = /^(?:either )?(?:an?|the|An?(?= \p{Ll})) |^either /u;

const CLAUSE_WORD = 'is|are|was|were|has|have|had|each|all|who|which|they|their|not|but|different|same|certain';
const LINK = `${CLAUSE_WORD}|and|or|in|at|on|for|with|from|by|to|respectively|--?|–`;
const WORD = String.raw`(?!(?:${LINK})(?![^ ,.]))(?:[^ ,;:()—]|(?<=\d)[,:](?=\d)){1,40}`;
const PHRASE = `${WORD}(?: ${WORD}){0,3}`;
const PHRASE_ENDS = `(?=[,;:)—]|$| [(]| (?:${LINK})(?![^ ,]))`;
const OPENER = String.raw`Yesterday|Today|Tonight|Once|Now|When|Both|Then|Later|Recently|However|^\w+s(?= \w+, \w+(?:,| and))`;
const NAME = String.raw`(?!(?:${OPENER})\b)\p{Lu}[\p{L}'.-]{0,30}`;
const NUMBER = String.raw`\p{Sc}?\d{1,9}(?:[.,:]\d{1,9}){0,3}(?:%|[a-z]{2})?`;
const series = (item: string): string => `${item}(?:(?:, ${item}){0,40},? (?:and|or|&) ${item}|(?:, ${item}){2,40})`;

/** Of two that start at the same place, the first is taken. */
const FORMS = {
  oneIs: String.raw`\b${ONE_DOES}(?:[^,;:]{1,60}?(?:[,;]|[,;]? and) ${ONE_DOES}){1,40}[^,;:)]{1,60}`,
  setOff: String.raw`(?<=\(|: |— ?| (?:–|--?) )(?:(?!\b(?:${CLAUSE_WORD}) | [-–]+ |: )[^();—]){3,900}(?=[);—]|$| [-–]+ )`,
  names: String.raw`(?<!\b(?:On|In|At|Last|This|One|Every) |[\p{L}'.-])${series(`${NAME}(?: ${NAME}){0,2}`)}(?![\p{L}:])`,
  numbers: String.raw`(?<![^ ])${series(NUMBER)}(?!\w)`,
  predicate: String.raw`(?<=\b(?:are|were|namely|one of|either|painted|[Ee]ach \w+s),? )(?!named|called|aged|numbered|painted)${series(PHRASE)}${PHRASE_ENDS}`,
  withArticles: String.raw`\b${series(`[Aa]n? ${PHRASE}`)}${PHRASE_ENDS}`,
};
const ENUMERATION = new RegExp(Object.values(FORMS).join('|'), 'gu');

const NO_ORDER = /,? \(?(?:though |but )?(?:not (?:necessarily )?in th\w+|in (?:no particular|some|any)) order\)?,?/gi;
const COUNTED = new RegExp(
  String.raw`.*\b(${COUNTS.slice(2).join('|')}|\d+) (?:\w+ ){0,2}?(\w+s|people|\w*men|children)\b`,
  'i',
);
/** The noun of "a different pet", "one pet:" and "Their pets are". */
const NOUNS = [
  /\b(?:different|unique|distinct) (\w+(?: (?!(?:in|at|on|and|from|to|for|with|each|are)\b)\w+){0,2})\W*$/i,
  /\b(?:one|own) (\w+) ?[-:(–—]+ ?$/,
  /\b(?:the|their) (?:\w+'s? |\w+ )??(\w+s)(?: (?:of|in|on|they) [\w ]+)? (?:are|were)\W*$/i,
];

function described(lead: string, text: string, rest: string): Pick<Enumeration, 'name' | 'kind' | 'count'> {
  const label = /^([^ ,:]+(?: [^ ,:]+)?): $/.exec(lead)?.[1];
  if (label && !COUNTED.test(label)) return { name: label, kind: 'declared' };
  const isAge = /\baged $/.test(lead) || rest.startsWith(' years old');
  const noun = isAge ? 'age' : NOUNS.map((pattern) => pattern.exec(lead)?.[1]).find(Boolean);
  const [, count = '', counted] =
    (!noun && !/\beach\b/.test(lead.split(/there /i).at(-1) ?? '') && COUNTED.exec(lead)) || [];
  const isDeclared = ONE_OF_THEM.test(text) || /\b(?:different|unique)\b/.test(lead) || (noun && /^\W?\d/.test(text));
  const lastWord = /(\p{L}{3,})(?<!are|were|namely) ?[-:(–—]+ ?$/u.exec(lead)?.[1];
  const plural = noun ?? counted ?? lastWord ?? (/^\p{Lu}/u.test(text) && !isDeclared ? 'name' : 'attribute');
  const singular = plural
    .replace(/(?<!mov|cook|\b[pt])ies$/, 'y')
    .replace(/(?<=ch|sh|ss|x)es$|(?<![sui])s$|(?<=child)ren$/, '');
  return {
    name: singular.replace(/^./, (letter) => letter.toUpperCase()),
    kind: isDeclared ? 'declared' : noun || counted ? 'named' : 'bare',
    count: counted ? Number(count) || COUNTS.indexOf(count.toLowerCase()) : undefined,
  };
}

/** The sentence without its final stop, and without remarks such as "in no particular order". */
export const gistOf = ({ text }: Line): string => text.replace(NO_ORDER, '').replace(/(?<!\.\w)[.?!]$/, '');

export function enumerationsIn(line: Line, meter: Meter): Enumeration[] {
  if (line.text.length > LONGEST_SENTENCE || !/,|;| and | or /.test(line.text)) return [];
  meter.count(line.text.length);
  const gist = gistOf(line);
  let end = 0;
  return [...gist.matchAll(ENUMERATION)].flatMap(({ 0: text, index }) => {
    const lead = gist.slice(Math.max(end, index - 200), index);
    const items = ONE_OF_THEM.test(text) ? text.split(new RegExp(`(?:[,;]|[,;]? and) (?=${ONE} )`)) : cutsOf(text)[0];
    const values = items.map((item) => item.replace(ONE_OF_THEM, '').replace(ARTICLE, ''));
    const isNumbering = lead.endsWith('numbered ') && values[0] === '1';
    if (isNumbering || values.length < 2 || values.some((value) => countWords(value) > MOST_WORDS_IN_ITEM)) return [];
    end = index + text.length;
    return { line, text: text.trim(), cuts: [values], ...described(lead, text, gist.slice(end)) };
  });
}
