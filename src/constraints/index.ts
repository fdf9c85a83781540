export { absento } from './absento.js';
export { numbero, stringo, symbolo } from './atom-types.js';
export { partial } from './partial.js';
