import { conde, defrel, type Goal, succeed } from '../language/index.js';

/** `alwayso()` succeeds without end. */
export const alwayso: () => Goal = /* @__PURE__ */ defrel('alwayso', () => conde(succeed, alwayso()));

/** `nevero()` neither succeeds nor fails, and starves no other branch. */
export const nevero: () => Goal = /* @__PURE__ */ defrel('nevero', () => conde(nevero()));
