export { absento } from './absento.js';
export { numbero, stringo, symbolo } from './atom-types.js';
export { type Match, match } from './match.js';
export { partial } from './partial.js';
