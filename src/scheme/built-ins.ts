// Every name that a program starts with, but for those that belong to one session.
import type { Form } from './expander.js';
import { bindingForms } from './forms/binding.js';
import { controlForms } from './forms/control.js';
import { derivedForms } from './forms/derived.js';
import { goalForms } from './forms/goals.js';
import { macroForms } from './forms/macros.js';
import { matchForms } from './forms/matche.js';
import { quotationForms } from './forms/quotation.js';
import { recordForms } from './forms/records.js';
import { waitingForms } from './forms/waiting.js';
import { withAliases } from './library/aliases.js';
import { callingProcedures } from './library/calling.js';
import { dataProcedures } from './library/data.js';
import { finiteDomainProcedures } from './library/finite-domains.js';
import { miniKanrenProcedures } from './library/minikanren.js';
import { standardProcedures } from './library/standard.js';
import type { BuiltinSpec } from './procedures.js';

export const FORMS: Form[] = [
  bindingForms,
  controlForms,
  derivedForms,
  quotationForms,
  macroForms,
  recordForms,
  goalForms,
  waitingForms,
  matchForms,
].flat();

const GOAL_PROCEDURES = [...miniKanrenProcedures, ...finiteDomainProcedures].flatMap(withAliases);

export const PROCEDURES: BuiltinSpec[] = [
  standardProcedures,
  callingProcedures,
  dataProcedures,
  GOAL_PROCEDURES,
].flat();
