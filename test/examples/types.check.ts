// Has types.test.ts compile the examples under strict.
import './access-control.js';
import './code-analysis.js';
import './dependencies.js';
