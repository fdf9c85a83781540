export * from './arithmetic/index.js';
export { alwayso, nevero } from './endless.js';
export * from './lists.js';
export { beforeo, lefto, nexto } from './order.js';
