import * as relato from 'relato';
import { kanrenProgram } from '../kanren.js';

export default kanrenProgram(relato);
