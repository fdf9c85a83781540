export * from './arithmetic/index.js';
export { conda, condu, onceo } from './commit.js';
export { alwayso, nevero } from './endless.js';
export { facts, type RecordRelation } from './facts.js';
export {
  appendo,
  caro,
  cdro,
  conso,
  distincto,
  everyo,
  lasto,
  listo,
  membero,
  nonmembero,
  ntho,
  nullo,
  pairo,
  permuteo,
  rembero,
  reverso,
} from './lists.js';
export { beforeo, lefto, nexto } from './order.js';
export { isVar, type Projected, project } from './project.js';
export { tabled } from './tabling/index.js';
