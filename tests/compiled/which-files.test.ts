import { loadExercise } from 'redink';
import { expect, test } from 'vitest';
import { withoutTwins } from '../../grader/checks/entries.ts';
import { subjectsOf } from '../../grader/checks/names.ts';
import { withProvided } from '../../grader/checks/prepare.ts';
import { reachableSources } from '../../grader/languages/imports.ts';
import { possibleEntries } from '../../grader/submission/entry.ts';
import { folder } from '../support/folder.ts';

type Texts = Record<string, string>;

const runs = `checks: [{ id: runs, kind: program, runs: [{ input: [], output: 'hi' }] }]`;
const program = { 'exercise.yaml': `module: bingo\nlanguages: [python, java, c, cpp]\n${runs}` };
const classes = {
  'exercise.yaml': `module: domino\nlanguages: [python, java]\nchecks: [{ id: steps, kind: transcript, file: steps.txt }]`,
  'steps.txt': '>>> Domino(1, 2).left\n1\n>>> Chain().size()\n0\n>>> most_pips()\n6\n',
};

/** For each entry, the files that are compiled with it. */
async function programsIn(handIn: Texts, given: Texts = program): Promise<string[]> {
  const exercise = await loadExercise(folder(given));
  const files = Object.entries(handIn).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const entries = possibleEntries({ files }, exercise, () => subjectsOf(exercise, 1));
  if ('unclear' in entries) return [entries.unclear.id];
  return withoutTwins(entries, exercise).map((entry) => {
    const [first, ...rest] = reachableSources(withProvided(entry, exercise)).map(
      ({ path }) => path,
    );
    return [first, ...rest.sort()].join(' + ');
  });
}

const main = (name: string, body = '', top = ''): string =>
  `${top}\npublic class ${name} { public static void main(String[] args) { ${body} } }`;
const plain = (name: string, top = ''): string => `${top}\npublic class ${name} { }`;
const cMain = (body: string, top = ''): string => `${top}\nint main(void) { ${body} }`;
const add = 'int add(int a, int b) { return a + b; }';

test.for<[string, Texts, string]>([
  [
    'copies of a class',
    {
      'Card (1).java': plain('Card'),
      'Card.java': plain('Card'),
      'Game.java': main('Game', 'new Card();'),
      'backup/Card.java': plain('Card'),
      'bin/Card.java': plain('Card'),
    },
    'Game.java + Card.java',
  ],
  [
    'only a copy',
    {
      'Card (1).java': plain('Card'),
      'Game.java': main('Game', 'Card.draw();'),
      'old/Card.java': plain('Card'),
    },
    'Game.java + Card (1).java',
  ],
  [
    'another week with its own helpers',
    {
      'week1/Card.java': plain('Card'),
      'week1/Math.java': main('Math'),
      'week1/Random.java': plain('Random'),
      'week2/Bingo.java': main(
        'Bingo',
        'Card c; Math.abs(1); new Random();',
        'import java.util.*;',
      ),
      'week2/Parts.java': 'class Card { Cell[] cells; } class Cell {}',
    },
    'week2/Bingo.java + week2/Parts.java',
  ],
  [
    'packages in a Maven project',
    {
      'src/main/java/app/App.java': main(
        'App',
        'Card c; Deck d; ui.Screen.show(); draw();',
        'package app; import model.*; import static util.Draws.draw;',
      ),
      'src/main/java/model/Card.java': plain('Card', 'package model;'),
      'src/main/java/model/Deck.java': plain('Deck', 'package model;'),
      'src/main/java/app/Deck.java': plain('Deck', 'package app;'),
      'src/main/java/module-info.java': 'module app {}',
      'src/main/java/ui/Screen.java': plain('Screen', 'package ui;'),
      'src/main/java/util/Draws.java': plain('Draws', 'package util;'),
      'src/test/java/app/AppTest.java': main('AppTest', 'App.main(args);', 'package app;'),
    },
    ['app/App', 'app/Deck', 'model/Card', 'ui/Screen', 'util/Draws']
      .map((each) => `src/main/java/${each}.java`)
      .join(' + '),
  ],
  [
    'names that are no classes of other files',
    {
      'Bingo.java': main(
        'Bingo',
        'String test = "Card"; test.length(); List<Node> l; /* Card */ class Node {}',
        'import java.util.List;',
      ),
      'Card.java': plain('Card'),
      'List.java': plain('List'),
      'Node.java': plain('Node'),
      'test.java': plain('test'),
    },
    'Bingo.java',
  ],
  [
    'a helper that does not compile',
    { 'Card.java': 'public clas Card { int x }', 'Game.java': main('Game', 'Card c') },
    'Game.java + Card.java',
  ],
  [
    'several programs, and a class that differs from its file',
    { 'Hello.java': main('Hello'), 'ada_17.java': main('Bingo') },
    'ada_17.java',
  ],
  [
    'a driver that is named as a test',
    { 'Bingo.java': plain('Bingo'), 'BingoTester.java': main('BingoTester', 'new Bingo();') },
    'BingoTester.java + Bingo.java',
  ],
  [
    'C with an old version',
    {
      'bingo.c': cMain('add(1, 2);', '#include "Util.h"'),
      'include/util.h': 'int add(int, int); int unused(void);',
      'other.c': cMain('', 'int unused(void) { return 0; }'),
      'util.c': add,
      'util_old.c': add,
    },
    'bingo.c + include/util.h + util.c',
  ],
  [
    'C that defines what its header declares',
    {
      'main.c': cMain('', `#include "util.h"\n${add}`),
      'util.h': 'int add(int, int);',
      'util.c': add,
    },
    'main.c + util.h',
  ],
  [
    'C++ classes',
    {
      'Card.cpp': '#include "Card.h"\nint Card::size() const { return 1; }',
      'Card.h': 'class Card { public: int size() const; };',
      'Deck.cpp': 'int Deck::size() const { return 1; }',
      'Source.cpp': cMain('Card c; c.size();', '#include "Card.h"'),
    },
    'Source.cpp + Card.cpp + Card.h',
  ],
])('the program among %s', async ([, handIn, expected]) => {
  expect(await programsIn(handIn)).toEqual([expected]);
});

test('the checks take a class from a file that the entry does not use', async () => {
  const handIn = {
    'Chain.java': plain('Chain'),
    'Domino.java': plain('Domino'),
    'DominoTest.java': main('DominoTest', 'new Domino(); new Chain();'),
    'Hello.java': main('Hello'),
    'Main.java': main('Main', 'new Domino();'),
    'Rules.java': 'class Rules { static int mostPips() { return 6; } }',
  };
  expect(await programsIn(handIn, classes)).toEqual(['Domino.java + Chain.java + Rules.java']);
});

test('where the exercise has the main, the entry is what that needs', async () => {
  const given = {
    ...program,
    'provided/run.c': cMain('add(1, 2); twice(1);', 'int add(int, int), twice(int);'),
  };
  const handIn = {
    'hello.c': cMain(''),
    'sums.c': add,
    'twice.c': 'int twice(int a) { return 2 * a; }',
  };
  expect(await programsIn(handIn, given)).toEqual(['sums.c + twice.c']);
});

test('a starter that was left as it is starts what the student wrote', async () => {
  const starter = {
    'main.cpp': cMain('add(1, 2);', '#include "sums.h"'),
    'sums.h': 'int add(int, int);',
  };
  const given = {
    ...program,
    'starter/main.cpp': starter['main.cpp'],
    'starter/sums.h': starter['sums.h'],
  };
  expect(await programsIn({ ...starter, 'work.cpp': add }, given)).toEqual([
    'main.cpp + sums.h + work.cpp',
  ]);
});
