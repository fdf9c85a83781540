export * from './arithmetic/index.js';
export { alwayso, nevero } from './endless.js';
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
