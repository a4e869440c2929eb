import { InputError } from '../model/errors.ts';

/** This machine cannot compile a language. Its message says what to install. */
export class MissingCompiler extends InputError {}
