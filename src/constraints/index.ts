export { absento } from './absento.js';
export { numbero, stringo, symbolo } from './atom-types.js';
