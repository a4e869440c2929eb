// Mistakes in how an answer is handed over: printed, returned, quoted or not at all.
import { say } from '../../model/message.ts';
import { gist } from '../../text/gist.ts';
import type { Diagnosis, Evidence } from '../evidence.ts';
import { lastReturn } from '../places.ts';

const emptyValue = /^(?:None|undefined|null)$/;
const escapes: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r' };

const printedInstead: Diagnosis = {
  id: 'printed-instead-of-returned',
  explanation: say('mistake.printed'),
};

export function notReturned(evidence: Evidence): Diagnosis | undefined {
  if (evidence.error) return emptyText(evidence, evidence.error.message);
  const { expected, actual, printed, echoed, code } = evidence;

  if (
    evidence.wantsValue &&
    echoed === undefined &&
    printed !== '' &&
    (gist(expected) === gist(actual) ||
      (/^(true|false)$/.test(expected) && expected === actual.toLowerCase()))
  )
    return printedInstead;
  if (expected === '' || expected === actual || echoed !== undefined) return undefined;
  const lastBreak = actual.lastIndexOf('\n');
  const [before, last] = [actual.slice(0, Math.max(0, lastBreak)), actual.slice(lastBreak + 1)];
  if (emptyValue.test(last) && !emptyValue.test(expected.split('\n').at(-1) ?? '')) {
    if (lastBreak === -1)
      return code.includes('(') && isCall(code) ? missingReturn(evidence) : undefined;
    const answers = [expected, unquoted(expected)];
    return code !== '' && answers.includes(before.trimEnd()) ? printedInstead : undefined;
  }
  if (!isCall(code) || isPrint(code)) return undefined;
  if (unquoted(expected) === actual && printed !== '') return printedInstead;
  // Nothing at all may also be a forgotten print, unless a value is plainly expected.
  const isValue = /^(?:['"[({]|-?[\d.]+$|[A-Z]\w*\(|(?:true|false)$)/i.test(expected);
  return actual === '' && isValue && !expected.includes('\n') ? missingReturn(evidence) : undefined;
}

function missingReturn({ watched, idiom: { nothing } }: Evidence): Diagnosis | undefined {
  const id = 'missing-return';
  const last = watched && lastReturn(watched);
  if (!last?.place.code) return { id, explanation: say('mistake.no-return') };
  if (!last.isEmpty) return undefined;
  const { code: line, name = '' } = last.place;
  const [, code] = /^return\b\s*(.*?);?\s*(?:(?:#|\/\/).*)?$/.exec(line) ?? [];
  // Of a line that holds more, it is not known which part ran last.
  if (code === undefined && /\b(return|lambda)\b|=>/.test(line))
    return { id, explanation: say('mistake.no-return') };
  if (code === undefined) return { id, explanation: say('mistake.ends-empty', { name }) };
  if (code === '') return { id, explanation: say('mistake.bare-return') };
  if (code === nothing) return undefined;
  const [, called] =
    /^(?:[\w$]+(?:\[[^\]]*\])?\.)*([\w$]+)\((?:[^()]|\([^()]*\))*\)$/.exec(code) ?? [];
  const explanation = called
    ? say('mistake.returns-call', { name: called, nothing })
    : say('mistake.returns-empty', { code, nothing });
  return { id, explanation };
}

export function alsoPrinted({ expected, echoed, printed }: Evidence): Diagnosis | undefined {
  if (printed === '' || echoed !== expected) return undefined;
  return { id: 'extra-printing', explanation: say('mistake.also-prints') };
}

export function notPrinted({
  wantsPrinting,
  echoed,
  expected,
  actual,
}: Evidence): Diagnosis | undefined {
  if (!wantsPrinting || echoed === undefined || gist(expected) !== gist(actual)) return undefined;
  return { id: 'returned-instead-of-printed', explanation: say('mistake.returned') };
}

function emptyText({ printed }: Evidence, message: string): Diagnosis | undefined {
  const method =
    /(\w+)(?:\(\))? returned (?:non-string \(type NoneType\)|(?:undefined|null), not a string)/.exec(
      message,
    )?.[1];
  if (!method) return undefined;
  return printed === ''
    ? { id: 'missing-return', explanation: say('mistake.no-text', { method }) }
    : { ...printedInstead, explanation: say('mistake.printed-text', { method }) };
}

export function quoting({ expected, actual, echoed, code }: Evidence): Diagnosis | undefined {
  if (echoed === undefined || expected === '' || /^(?:repr|str)\(/.test(code)) return undefined;
  const text = unquoted(actual);
  if (text !== expected && text !== `${expected}\n`) return undefined;
  if (/^(?:-?[\d.]+|true|false|None|null|\[.*\]|\w*\(.*\))$/i.test(expected)) {
    return { id: 'string-instead-of-value', explanation: say('mistake.string-value') };
  }
  return { id: 'quoted-instead-of-printed', explanation: say('mistake.quoted') };
}

function isPrint(code: string): boolean {
  return /^(?:print|console\.log|System\.out\.println)\(/.test(code);
}

/** Whether the step's value, or what it prints, comes straight from a call or an operator. */
function isCall(code: string): boolean {
  const inner = isPrint(code) ? code.slice(code.indexOf('(') + 1, code.lastIndexOf(')')) : code;
  const value = inner.replace(/^(?:String|str|repr)\((.*)\)$/, '$1');
  return !code.includes('\n') && /^[\w$.]+(?:\(.*\);?$| [-+*] )|^new .*\)$/.test(value);
}

/** The text of a string literal, which Node splits into a sum where it has several lines. */
export function unquoted(literal: string): string | undefined {
  const quote = literal.charAt(0);
  if (!/['"`]/.test(quote) || literal.length < 2 || !/['"`]$/.test(literal)) return undefined;
  return literal
    .slice(1, -1)
    .replace(/['"`] \+\n +['"`]/g, '')
    .replace(/\\(.)/g, (_, character: string) => escapes[character] ?? character);
}
