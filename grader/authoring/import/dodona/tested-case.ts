// One testcase of a TESTed suite, as a step or as a run.
import { dirname, join } from 'node:path';
import { isMap, isSeq, type Node } from 'yaml';
import type { RunSpec } from '../../../exercise/schema.ts';
import { familyOf } from '../../../languages/families.ts';
import type { Language } from '../../../model/results.ts';
import { portable, withFinalBreak, type Dialect } from '../../../model/step.ts';
import { resolvePath } from '../../../text/paths.ts';
import { showInJavaScript } from '../../../transcript/inspected.ts';
import { parseLiteral } from '../../../transcript/literal.ts';
import { fileExample, fitsTranscript, floatsIn, withoutValue, type Example } from '../examples.ts';
import { readText } from '../source.ts';
import { linesOf } from './markup.ts';
import type { Draft } from './tab.ts';
import type { Suite } from './tested-yaml.ts';

export interface TextRules {
  readonly ignore?: 'case';
  readonly tolerance?: number;
}

const knownKeys = [
  ...['expression', 'statement', 'stdin', 'arguments', 'description', 'config'],
  ...['return', 'stdout', 'stderr', 'exception', 'exit_code'],
  ...['files', 'input_files', 'file', 'output_files'],
];

export class Testcase {
  readonly isStep: boolean;

  /** `levels` are the testcase and then what it lies in, whose settings it inherits. */
  constructor(
    private readonly suite: Suite,
    private readonly levels: readonly (Node | undefined)[],
    private readonly language: Language,
    private readonly draft: Draft,
  ) {
    this.isStep = !!this.own('expression', 'statement');
  }

  /** Lists what cannot be carried over. False where the whole testcase cannot. */
  isUsable(): boolean {
    const { suite } = this;
    for (const key of suite.keys(this.levels[0]).filter((each) => !knownKeys.includes(each)))
      this.leave(this.own(key), `The key ${key} is unknown, and was dropped.`);
    const stderr = this.own('stderr');
    // An empty one only says what holds for every test.
    if (stderr && this.textIn(stderr) !== '') this.leave(stderr, 'Standard error is not compared.');
    const judged = [this.own('return'), this.own('stdout'), this.own('file', 'output_files')].find(
      (node) =>
        (suite.text(suite.at(node, 'oracle')) ?? 'builtin') !== 'builtin' &&
        (node !== this.own('return') || node?.tag === '!oracle'),
    );
    const printed = linesOf(this.textIn(this.own('stdout')) ?? '');
    const problem = [
      judged && "its oracle runs only in Dodona's judge",
      this.isStep && !this.code() && 'it has no code in this language',
      this.isStep && !fitsTranscript(printed) && 'a transcript cannot hold its output',
      !this.isStep && this.own('exception') && 'a run cannot expect an exception',
    ].find(Boolean);
    if (problem) this.leave(judged, `This test was left out: ${problem}.`);
    if (this.isStep && Number(suite.text(this.own('exit_code'))))
      this.leave(this.own('exit_code'), 'The exit status after a step is not compared.');
    const returned = this.own('return');
    if (this.language === portable && isSeq(returned) && !returned.tag)
      this.note(returned, 'Where this suite expects a list, a tuple no longer passes.');
    if (suite.isTrue(this.option('ignoreWhitespace')))
      this.note(this.option('ignoreWhitespace'), 'Spaces at the end of the output now count.');
    return !problem;
  }

  textRules(): TextRules {
    const { suite } = this;
    const isNumber = /^\s*[-+]?[\d.]+(e[-+]?\d+)?\s*$/i.test(this.textIn(this.own('stdout')) ?? '');
    const decimals = Number(suite.text(this.option('roundTo')) ?? 3);
    const tolerance = suite.isTrue(this.option('applyRounding'))
      ? Number(`5e${-decimals - 1}`)
      : 1e-9;
    return {
      ...(suite.isTrue(this.option('caseInsensitive')) && { ignore: 'case' }),
      ...(suite.isTrue(this.option('tryFloatingPoint')) && isNumber && { tolerance }),
    };
  }

  run(): RunSpec {
    const { suite } = this;
    const args = suite.items(this.own('arguments')).map((each) => suite.text(each) ?? '');
    const input = this.textIn(this.own('stdin'));
    const [files, writes] = [this.inputFiles(), this.outputFiles()];
    return {
      ...(args.length > 0 && { args }),
      ...(input && { input }),
      ...(files.length > 0 && { files: Object.fromEntries(files) }),
      output: withFinalBreak(this.textIn(this.own('stdout')) ?? ''),
      ...(writes.length > 0 && { writes: Object.fromEntries(writes) }),
      exit: Number(suite.text(this.own('exit_code')) ?? 0),
    };
  }

  examples(): Example[] {
    const { source, dialect } = this.code() ?? { source: '', dialect: portable };
    for (const [name, text] of this.inputFiles())
      if ((this.draft.files[`provided/${name}`] ??= text).toString() !== text)
        this.leave(undefined, `${name} keeps the text that it had at first.`);
    const input = this.textIn(this.own('stdin'));
    const step = { source, dialect, ...(input && { input: linesOf(input) }) };
    const written = this.outputFiles().map(([name, text]) => fileExample(name, text));
    return [{ ...step, ...(this.raised() ?? this.result(source, dialect)) }, ...written];
  }

  private raised(): Partial<Example> | undefined {
    const { suite } = this;
    const node = this.own('exception');
    if (!node) return undefined;
    const message = suite.text(suite.at(node, 'message') ?? node);
    const type = suite.text(suite.at(suite.at(node, 'types'), this.language));
    if (message === undefined) return { error: type ?? '', flags: ['+IGNORE_EXCEPTION_DETAIL'] };
    const error = `${type ?? 'Exception'}: ${message}`;
    return { error, flags: type ? [] : ['+IGNORE_EXCEPTION_TYPE'] };
  }

  private result(source: string, dialect: Dialect): Partial<Example> {
    const node = this.own('return');
    const text = this.suite.literal(node?.tag === '!oracle' ? this.suite.at(node, 'value') : node);
    const value = parseLiteral(text);
    const shown = value && dialect !== portable ? showInJavaScript(value) : text;
    const returned = text === 'None' ? [] : shown.split('\n');
    const printed = linesOf(this.textIn(this.own('stdout')) ?? '');
    // TESTed's 1e-9 is relative, so it is scaled by the power of ten of the largest float.
    const largest = Math.max(...(value ? floatsIn(value) : []).map(Math.abs).filter(isFinite));
    const scale = largest > 0 ? Math.ceil(Math.log10(largest)) : 0;
    const inText = printed.length > 0 ? this.textRules().tolerance : undefined;
    const isStatement = !node && this.own('statement');
    const quiet =
      dialect === portable ? withoutValue(source) : source.replace(/^(?=(new )?[\w.]+\()/, 'void ');
    return {
      source: isStatement ? quiet : source,
      output: [...printed, ...returned],
      tolerance: inText ?? (largest >= 0 ? Number(`1e${scale - 9}`) : undefined),
      flags: [
        ...(printed.length > 0 ? (['+PRINTS'] as const) : []),
        ...(printed.length > 0 && returned.length > 0 ? (['+RETURNS'] as const) : []),
        ...(inText ? (['-STRICT_VALUES'] as const) : []),
      ],
    };
  }

  /** TESTed's own notation is portable. Code for one language is in that language's dialect. */
  private code(): { source: string; dialect: Dialect } | undefined {
    const { suite, language } = this;
    const node = this.own('expression', 'statement');
    const notation = suite.text(suite.at(this.levels.at(-1), 'language')) ?? 'tested';
    const source = suite.text(isMap(node) ? suite.at(node, language) : node)?.trim();
    const isOwn = isMap(node) || notation !== 'tested';
    return source
      ? { source, dialect: (isOwn && familyOf(language).dialect) || portable }
      : undefined;
  }

  /** Those with a text of their own. The others are in workdir/. */
  private inputFiles(): [string, string][] {
    const { suite } = this;
    const listed = this.levels.flatMap((level) => suite.items(suite.at(level, 'input_files')));
    return listed.reverse().flatMap((each) => this.fileIn(each));
  }

  private outputFiles(): [string, string][] {
    const { suite } = this;
    const [old, node] = [this.own('file'), this.own('output_files')];
    const [location, path] = ['location', 'content'].map((key) => suite.text(suite.at(old, key)));
    if (location && path) return [[location, this.read(path)]];
    return suite.items(suite.at(node, 'data') ?? node).flatMap((each) => this.fileIn(each));
  }

  private fileIn(node: Node): [string, string][] {
    const [name, text] = [
      this.suite.text(this.suite.at(node, 'path')),
      this.suite.at(node, 'content'),
    ];
    return name && text ? [[name, this.textIn(text) ?? '']] : [];
  }

  private textIn(node: Node | undefined): string | undefined {
    const inner = this.suite.at(node, 'data', 'content') ?? node;
    const text = this.suite.text(inner);
    return text && inner?.tag === '!path' ? this.read(text) : text;
  }

  private read(path: string): string {
    const inside = resolvePath('evaluation/', path)?.replace(/^/, '../') ?? '';
    return readText(join(dirname(this.suite.file), inside));
  }

  /** A setting for standard output, from the nearest level that has it. */
  private option(key: string): Node | undefined {
    const { suite } = this;
    const inherited = this.levels.map((level) => suite.at(suite.at(level, 'config'), 'stdout'));
    const configs = [suite.at(this.own('stdout'), 'config'), ...inherited];
    return configs.map((config) => suite.at(config, key)).find(Boolean);
  }

  private note(node: Node | undefined, text: string): void {
    const { suite, draft } = this;
    if (!draft.notes.some((each) => each.text === text))
      draft.notes.push({ file: suite.file, line: suite.lineOf(node), text });
  }

  private own(...keys: string[]): Node | undefined {
    return this.suite.at(this.levels[0], ...keys);
  }

  private leave(node: Node | undefined, text: string): void {
    const { suite } = this;
    this.draft.leftOut.push({ file: suite.file, line: suite.lineOf(node ?? this.levels[0]), text });
  }
}
