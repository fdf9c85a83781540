// build-playground.js and vitest.config.ts both turn these files into their text.
declare module '*.scm' {
  const text: string;
  export default text;
}

declare module '*.txt' {
  const text: string;
  export default text;
}
