import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const isDialect = 'BinaryExpression:has(Identifier[name="dialect"]) > *';
const namesLanguage = [
  `Literal[value=/^(python|javascript|typescript|java|cpp|cpython|node|jvm|gcc)$/]:not(${isDialect}, TSLiteralType > *)`,
  String.raw`Literal[raw=/\.(\(\?:|\()?(py|\[cm\]|\[jt\]s)/]`,
].map((selector) => ({ selector, message: 'Ask the table in languages/registry.ts.' }));

const comparesKind = [
  {
    selector:
      ':matches(BinaryExpression[operator!="in"], SwitchCase) > Literal[value=/^(transcript|property|program|tests|files|manual)$/]',
    message: 'Ask the table in checks/kinds.ts.',
  },
];

export default defineConfig(
  // Fixtures imitate students, faults included.
  { ignores: ['dist', 'out', 'fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{grader,exercises,reference,bench}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // transcript/ names its dialects, and results.ts has the JSON's list of languages.
    files: ['grader/**/*.ts'],
    ignores: ['grader/{languages,transcript}/**', 'grader/model/{results,step,check}.ts'],
    rules: { 'no-restricted-syntax': ['error', ...namesLanguage, ...comparesKind] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
