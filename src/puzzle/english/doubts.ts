// Accounts for the words that no stage has taken. Each is harmless, or is assumed to be, or has the clue refused.

import { remembering } from '../remembering.js';
import { isUnit } from './differences.js';
import { DENIALS, isCommon, isIn, KIN, LOGIC, PEOPLE, TWO_FACED } from './lexicon.js';
import { WORDS_IN_PHRASES } from './phrases.js';
import { isMeasure, STEPS, unitOf } from './scales.js';
import { COMPARATIVES } from './senses.js';
import { NotUnderstood, type Sentence } from './sentence.js';
import { nearestValue } from './slips.js';
import { singular, type Word } from './words.js';

/** These see a word in angle brackets, after two words and before two, as `Sentence.shown` writes them. */
const HARMLESS = /* @__PURE__ */ anyOf(
  '(end|pick|set|sign|show|dress|line|grew|grow|took|take|wound)\\w* <up>',
  '<(married|stopped|stops|left|set|sold)> (in|at|on|for|by)|<left> ¤',
  '(¶|miles|feet|years) <away> (?!from)',
  '(?<!not |\\w+ed )<every> (morning|day|evening|night|week|year)',
  '(is|was|are|were|be|¤) <used> to',
  '<(would|could|should)> ¤|<once> a|(the|an?|his|her) <(stop|dream|wish|claim|promise|ditch|skip)> (?!of|for|to)',
  '<as> well|<too> (,| |$)|went <missing>|<p> m|(a|p) <m>',
);
const DOUBTFUL = /* @__PURE__ */ anyOf(
  '(turn|pass|g[aiu]ve|thr[eo]w|put|sw[eo]a?r|cut|keep|kept|stay|steer|miss|r[au]n|opt|s[ae]n[dt]|s[ao]l?[tl]|[lh]e[fl][td])\\w* <(down|up|off|back|clear|behind)>|(decide|vote|opt|is|was|rule)\\w* <against>|as a <(child|kid|boy|girl)>',
  '(pass|miss|opt|r[au]n|rule|left|thr[eo]w|is|was)\\w* <out> (on|of|the|§)|<pass(e[sd])?> (on|over)',
  '<(lost|used|wants?|wanted|plans?|planned|planning|tries|tried|trying|about|yet|longs?|longed)> to|<said> to (?!be)',
  '(the|his|her|their|its) <(left|right)>|(at|on) the <(back|rear|top|bottom)> (of|§|¶|¤| |$)',
  '<as> \\w+ as|the <(?!(gu|cont|for|inter|requ|qu|prot|harv|t|n|ch|v|r|w|p|cr|arr|pri)est\\b)\\w+est>',
  '(is|was|went) <off>|(was|were) <going> to (?!the)[a-z]|<too> \\w+ (to|for)|§ <free>|(the|either|both) <ends?>',
  '<(about|around|past|within)> (\\p{Sc} )?¶|¤ <all>',
);

/** Words that are plain links in a puzzle about wishes, about giving things up, or about couples. */
const TOPICS = [
  [
    /^(want|wish|hop[ei]|would|plan|dream)/,
    /\b(?:(?:each|all|they) (?:\w+ )?(?:want|wish|hop[ei]|plan|would like)|dream)|^wish/i,
  ],
  [/^up$/, /\bg[aiu]v\w+ (?:\w+ )?up\b/i],
  [/^marr/, /\b(?:husband|wi[fv]e|spouse|bride|couple)/i],
];

/** The words that `DOUBTFUL` has in angle brackets. */
const WATCHED = new RegExp(
  `^(?:${[...DOUBTFUL.source.matchAll(/(?<!\?)<(.+?)>/g)].map(([, word]) => word).join('|')})$`,
  'u',
);

/** Most words need no look at their surroundings. */
const isAlwaysHarmless = /* @__PURE__ */ remembering((text) => {
  const mayMatter = [LOGIC, DENIALS, TWO_FACED, KIN].some((listed) => isIn(listed, { text })) || COMPARATIVES.has(text);
  return isCommon({ text }) && !mayMatter && !WATCHED.test(text);
});

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`(?<![^ ])(?:${patterns.join('|')})`, 'u');
}

function surroundings(sentence: Sentence, at: number): string {
  const shown = (near: number): string =>
    near === at ? `<${sentence.words[at].text}>` : sentence.words[near] ? sentence.shown(near) : '';
  return [at - 2, at - 1, at, at + 1, at + 2].map(shown).join(' ');
}

/** As in "Ann's aunt" and "the aunt of Ann", but not "for his aunt". */
function namesSomeoneElse(sentence: Sentence, at: number): boolean {
  const isOwned =
    sentence.words[at - 1]?.isPossessive ||
    /^(?!for|from|with|to)(\S+ )?(his|her|their|whose)$/.test(sentence.text(at - 2, at));
  return isOwned || (isIn(KIN, sentence.words[at]) && /^(of|to)$/.test(sentence.free(at + 1) ?? ''));
}

function verdictOn(sentence: Sentence, at: number): 'harmless' | 'assumed' | 'refused' {
  const { words, taken, vocabulary } = sentence;
  const word = words[at];
  const { text, number } = word;
  if (vocabulary.isKeyword(word) || (number === undefined && isMeasure(unitOf(word)))) return 'harmless';
  const isTopic = (): boolean => taken[at - 1]?.kind !== 'value' && vocabulary.isInStory(word);
  const around = surroundings(sentence, at);
  if (HARMLESS.test(around) || word.written === 'Miss' || (at > 0 && word.isCapitalised && isTopic()))
    return 'harmless';
  if (number !== undefined) return number > vocabulary.rows && isTopic() ? 'harmless' : 'refused';
  const isCompared = COMPARATIVES.has(text) && !/^(up|down|short|top|bottom|front)$/.test(text);
  if (isCompared || isIn(LOGIC, word)) return 'refused';
  if (TOPICS.some(([said, topic]) => said.test(text) && vocabulary.tellsOf(topic))) return 'harmless';
  if (DOUBTFUL.test(around)) return 'refused';
  if (isIn(DENIALS, word)) return vocabulary.isTheme(word) ? 'harmless' : 'refused';
  if (isIn(TWO_FACED, word)) return isTopic() ? 'harmless' : 'refused';
  if (isIn(KIN, word)) return namesSomeoneElse(sentence, at) ? 'refused' : 'harmless';
  const isOtherPerson = isIn(PEOPLE, word) && words[at - 1]?.isPossessive;
  return (isCommon(word) && !isOtherPerson) || vocabulary.isOwnWording(word) ? 'harmless' : 'assumed';
}

const isOfPhrases = /* @__PURE__ */ remembering((text) => {
  const isListed = [WORDS_IN_PHRASES, LOGIC, TWO_FACED].some((used) => isIn(used, { text })) || COMPARATIVES.has(text);
  return isListed || isCommon({ text }) || /er$|^\P{L}|^out/u.test(text) || STEPS.test(singular(text));
});

/** A phrase may span words that it makes nothing of, as in "10 years supposedly older". */
function isUnread({ words, taken, vocabulary }: Sentence, at: number): boolean {
  const [word, kind] = [words[at], taken[at]?.kind];
  if (kind === undefined) return !isAlwaysHarmless(word.text) || (words[at - 1]?.isPossessive && isIn(PEOPLE, word));
  if (kind === 'value' || kind === 'clause' || isOfPhrases(word.text)) return false;
  return !isUnit(vocabulary, word) && !isMeasure(unitOf(word));
}

const quoted = (words: readonly Word[]): string => words.map(({ written }) => `"${written}"`).join(', ');

/** Throws if a word is likely to matter, and notes those that it only assumes not to. */
export function accountForWords(sentence: Sentence): void {
  const { words, vocabulary } = sentence;
  const verdicts = words.map((_word, at) => isUnread(sentence, at) && verdictOn(sentence, at));
  const [refused, assumed] = ['refused', 'assumed'].map((kind) => words.filter((_word, at) => verdicts[at] === kind));
  if (refused.length > 0) throw new NotUnderstood(`not understood: ${quoted(refused)}`);
  const others = assumed.filter((word) => {
    const meant = nearestValue(word, vocabulary);
    if (meant)
      sentence.assume(
        `is read without "${word.written}", which no category lists. Is "${vocabulary.listed(meant)}" meant?`,
      );
    return meant === undefined;
  });
  if (others.length > 0)
    sentence.assume(`assumes that ${quoted(others)} ${others.length > 1 ? 'change' : 'changes'} nothing`);
}
