// The English words that the reader knows apart from its phrases, by what each does to a clue.
import { remembering } from '../remembering.js';
import { keywordOf, singular, type Word } from './words.js';

const listOf = (words: string): string[] => words.trim().split(/\s+/);
const setOf = (words: string): ReadonlySet<string> => new Set(listOf(words));

/** With the endings of a regular verb. `isIn` takes off an "s". */
function inflected(verbs: string): ReadonlySet<string> {
  const forms = listOf(verbs).flatMap((verb) => {
    const stems = /[^aeiou]e$/.test(verb) ? [verb.slice(0, -1)] : [verb, verb + verb.at(-1)];
    return [verb, verb.replace(/y$/, 'ied'), ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
  });
  return new Set(forms);
}

/** Whether the set has the word, its singular, or the other spelling of "colour" and the like. */
export const isIn = (words: ReadonlySet<string>, { text }: Pick<Word, 'text'>): boolean =>
  formsOf(text).some((form) => words.has(form));

const formsOf = /* @__PURE__ */ remembering((text) => [
  ...new Set([text, singular(text), keywordOf(text), text.replace(/ies$/, 'ie')]),
]);
const isCommonText = /* @__PURE__ */ remembering((text) =>
  [GRAMMAR, LINKS, PEOPLE, THINGS].some((known) => isIn(known, { text })),
);

/** Whether any puzzle may use the word without saying anything by it. */
export const isCommon = ({ text }: Pick<Word, 'text'>): boolean => isCommonText(text);

const GRAMMAR = /* @__PURE__ */ setOf(`
  a an the this that these those it its he she they him his her their them who whom whose which what where how
  whoever whichever someone somebody something is was are were be been being am has have had having does do did will
  shall must can of in on at to by for from with as into inside onto about during via per out also there here now
  currently today tonight always usually often still really actually definitely certainly indeed however so just
  exactly precisely simply somewhat somewhere sometime anywhere slightly much many very quite some any both each all
  well known ever already instance course total mr mrs ms miss dr prof s ll ve re , ( ) # - = then`);

/** Verbs that say only that a row has a value. */
export const LINKS = /* @__PURE__ */ inflected(`
  own keep kept like love enjoy prefer adore favor favour fancy choose chose chosen pick select order request ask get
  got gotten take took taken bring brought buy bought purchase rent book reserve receive earn win won score pay paid
  spend spent cost charge weigh measure last hold held carry wear wore worn dress use drive drove driven ride rode
  ridden fly flew flown sail travel walk hike run ran swim swam climb jump throw threw thrown go goes went gone come
  came arrive depart leave live reside stay sit sat seat stand stood locate place position situate park occupy belong
  eat ate eaten drink drank drunk sip smoke cook bake make made build built grow grew grown plant raise rear breed
  adopt catch caught find found discover see saw seen watch read write wrote written sing sang sung play perform
  paint draw drew speak spoke talk study learn teach taught work practice practise train attend visit join graduate
  major specialize specialise collect start begin began begun finish end rank born hail name call number color colour
  contain include feature cover focus serve assign schedule send sent deliver release publish launch design develop
  produce direct lead led happen occur appear celebrate listen head bind bound base shape flavor flavour need require
  support decide manage turn lecture handle craft discuss concern involve deal dealt present offer provide supply
  manufacture create compose record print post issue open establish form install fix repair clean wash feed fed care
  treat diagnose prescribe examine test research investigate explore observe spot photograph film star host sponsor
  coach captain pilot command guide tour represent elect appoint hire employ sign enrol enroll register enter compete
  race qualify land dock sink sank sunk dive dove swing hit kick shoot shot lift cycle ski skate surf fish hunt camp
  dance act knit sew carve sculpt weave brew roast fry grill mix prepare fill stuff pack wrap ship mail store display
  exhibit show list value total price rate grade award donate invest save deposit lease charter expire date originate
  move relocate gather complete achieve obtain acquire inherit gain log track span stretch reach fit accommodate
  house operate power equip decorate mark label title dub rescue tame hatch bloom harvest mine dig unearth orbit
  suffer describe report review interview`);

/** Nouns for whoever a row is about. */
export const PEOPLE = /* @__PURE__ */ setOf(`
  person people man men woman women boy girl child children kid lady guy gentleman individual friend guest visitor
  student pupil owner homeowner keeper lover fan enthusiast hobbyist drinker eater smoker driver rider player wearer
  buyer reader collector grower user resident occupant tenant native customer client patient passenger member worker
  contestant competitor participant runner winner expert artist diner shopper traveler traveller youngster speaker
  lecturer skipper athlete swimmer climber hiker golfer skier diver racer author writer singer dancer actor actress
  performer musician painter chef employee applicant candidate attendee presenter reporter journalist researcher
  scientist explorer tourist camper teen teenager baby adult senior fellow chap folk`);

/** Nouns and adjectives that say what a value is, or stand for its row. */
const THINGS = /* @__PURE__ */ setOf(`
  house home villa flat apartment room door seat chair spot slot row line street table place position item thing
  piece object unit model type kind sort style brand variety pair set cup glass bottle bowl plate slice bunch bouquet
  vase arrangement bag box package animal pet creature bird aquarium flower car vehicle boat food dish meal breakfast
  lunch dinner dessert snack beverage music song film movie show game sport hobby team group club class lesson
  session meeting appointment event party trip tour outing break retreat holiday vacation job project subject degree
  diploma shirt hat hair town city country age year month week day time morning evening hour minute date birthday
  price dollar point size old long tall high wide deep favorite partial fond keen proud new receipt departure pie
  scarf letter word article story paper essay poem novel album track picture photo painting portrait statue sculpture
  design product gift present prize award medal trophy ribbon ticket coin stamp card toy tool device machine system
  engine sample specimen species dog cat puppy kitten horse insect reptile tree herb fruit vegetable cake cookie soup
  salad sandwich pizza coffee juice wine ship vessel craft plane aircraft rocket truck van bike bicycle bus flight
  voyage journey mission expedition building structure property site location area region state island lake river
  mountain park road avenue farm school college office shop restaurant hotel company firm business program programme
  assignment task role career activity competition contest tournament match round season episode performance concert
  exam purchase shipment delivery payment bill fee salary amount count length height weight depth width distance
  speed temperature capacity volume level foot feet inch mile meter pound ounce percent outfit jacket coat shoe
  sweater costume uniform theme topic genre language maximum minimum average overall approximate annual daily weekly
  monthly local main particular lucky delicious beautiful lovely little surname expensive inexpensive affordable
  costly cheap cheaply recent recently modern ancient`);

/** Left over from a phrase that was not understood. */
export const LOGIC = /* @__PURE__ */ setOf(`
  not no nothing none nobody without except unless unlike instead rather hardly barely rarely seldom false wrong
  untrue nowhere non unrelated differ differed difference different < > ≤ ≥ if whether because although until till
  every everyone everybody other another else than same twice thrice sum combined equal multiple consecutive apart
  parity near nearby opposite across facing next previous prior following beneath underneath leftmost rightmost
  latter outran outlived outlasted outsold outranked outbid outnumbered outnumber outrank beaten overtook trailed
  predate predated postdate succeeded clockwise anticlockwise counterclockwise diagonally flanked upstairs downstairs
  halfway midway besides least most ✗ ✘ × ¬`);

/** These deny a link or put it in doubt, unless they are what the puzzle is about, as "allergic" with `Allergies`. */
export const DENIALS = /* @__PURE__ */ inflected(`
  hate hater dislike detest loathe despise abhor avoid refuse reject decline deny lack shun spurn snub scorn ignore
  skip miss omit fail forget forgot forgotten neglect forgo forwent forgone abstain refrain resist abandon ditch
  discard cancel stop quit cease ban forbid forbidden prohibit exclude allergic intolerant averse afraid scare fear
  dread unable unwilling reluctant enough mind swap swop wish hope dream dreamt pretend claim seem suppose rumor
  rumour imagine believe think thought doubt consider intend meant promise envy regret might may could would should
  ought maybe perhaps probably possibly likely unlikely apparently allegedly supposedly reportedly almost nearly once
  formerly former previously ex ago anymore someday anti stranger problem trouble objection inclusive`);

/** Often plain nouns and adjectives, as in "side dish". If the story uses one, it is taken for that. */
export const TWO_FACED = /* @__PURE__ */ setOf(`
  half double triple even odd away close far face front edge corner side lie since know knew met alongside border
  married marry`);

/** Nouns for a second person, in "Ann's aunt" and "the aunt of Ann". */
export const KIN = /* @__PURE__ */ setOf(`
  sister brother sibling twin wife husband spouse cousin mother father mum mom dad parent son daughter aunt uncle niece
  nephew grandmother grandfather grandma grandpa grandson granddaughter relative friend girlfriend boyfriend fiance
  fiancee partner pal buddy colleague coworker classmate teammate roommate flatmate rival enemy boss landlord landlady`);

/** Common first names, only to rank whom "he" or "she" may mean. Any other that ends in -a is taken for a woman's. */
export const WOMEN = /* @__PURE__ */ setOf(`
  mrs ms miss abby abigail agnes alice alison amy ann anne annie astrid beth betty carmen carol caroline catherine
  charlotte chloe claire cleo daisy diane dorothy edith eleanor elizabeth ellen ellie emily esther eve faith fay grace
  gwen hannah hazel heidi helen holly ines ingrid iris isabel ivy jane janet jennifer jenny jill joan joy judy julie
  june karen kate katie lily liz lucy margaret mary maud meg megan mei molly nancy naomi nicole rachel rose ruby ruth
  sally sarah sophie sue susan tess wendy zoe`);
export const MEN = /* @__PURE__ */ setOf(`
  mr adam ahmed alan albert andrew arnold arthur ben bill bob bram brian bruno carl carlos charles dan daniel dave
  david dov ed edward emil eric ethan felix finn frank fred gary george greg gus hans harry henry hugo ian ivan jack
  jake james jim joe john jon joshua kevin kofi leo liam luca luke mark matt max michael mike ned nick noah oliver
  omar oscar otto owen paul pete peter raj ravi richard robert simon steve theo thomas tim tom victor william`);
