import ramo from 'ramo';
import { kanrenProgram } from '../kanren.js';

export default kanrenProgram({ ...ramo, fresh: ramo.exist, defrel: ramo.Rel, runAll: ramo.run() });
