// How a page's editor colours each language.
import { cppLanguage } from '@codemirror/lang-cpp';
import { javaLanguage } from '@codemirror/lang-java';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import type { LRLanguage } from '@codemirror/language';
import type { Language } from '../model/results.ts';

export const grammars: Readonly<Record<Language, LRLanguage>> = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
  java: javaLanguage,
  c: cppLanguage,
  cpp: cppLanguage,
};
