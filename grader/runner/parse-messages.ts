// What a harness is asked, and tells, of a source that it parses.
import * as v from 'valibot';
import { syntaxKinds, syntaxRoles, type Syntax } from '../model/syntax.ts';

/** Gives what is `wanted`, or `unparsed`. The source is not run. */
export interface ParseRequest {
  readonly op: 'parse';
  readonly source: string;
  readonly wanted: 'constructs' | 'syntax';
  readonly isNotebook: boolean;
}

const text = v.string();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const maybe = v.exactOptional;

const construct = v.object({
  kind: v.picklist(['call', 'import', 'loop', 'definition', 'reference']),
  name: text,
  line: count,
  within: v.array(text),
  own: v.boolean(),
  doubtful: v.boolean(),
});

const range = { from: count, to: count };
const syntax: v.GenericSchema<Syntax> = v.object({
  ...range,
  kind: v.picklist(syntaxKinds),
  role: v.picklist(syntaxRoles),
  scope: maybe(text),
  pieces: maybe(v.array(v.object(range))),
  children: v.array(v.lazy(() => syntax)),
});

export const parseFields = {
  constructs: maybe(v.array(construct)),
  syntax: maybe(syntax),
  unparsed: maybe(v.object({ message: text, line: count })),
};
