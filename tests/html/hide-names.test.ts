import { expect, test } from 'vitest';
import { anonymousView } from '../../grader/classroom/report/anonymous.ts';
import { renderClassPage } from '../../grader/classroom/report/class-page.ts';
import { maskHeader } from '../../grader/classroom/report/mask.ts';
import { withoutComments } from '../../grader/languages/code-only.ts';
import { asMessage, say } from '../../grader/model/message.ts';
import type { Failure } from '../../grader/model/results.ts';
import { course, right } from '../classroom/course.ts';
import { openHtml } from './open.ts';
import { checkOf, classOf, mirrored, studentOf } from './records.ts';

test('the switch takes every trace of a name off the page, also after a reload', async (context) => {
  const file = 'zexample_90210_tiles.py';
  const failure = {
    ...mirrored,
    transcript: `$ python3 ${file}`,
    actual: 'Made by Zoe',
    message: `${file} stopped.`,
    trace: [{ file, line: 4, name: 'zoe_draws', code: 'print("Thanks, Quinn")' }],
  };
  const zoe = studentOf('Zoë Example', [checkOf('drawing', [failure])], {
    id: '90210',
    status: 'needs-review',
    note: 'Essay Example.pdf is not code. The hand-in qsample may be this student’s.',
    comment: 'Talk to me, Zozo.',
    warnings: [`${file} prints while it loads.`],
  });
  const results = classOf([zoe, studentOf('Quinn Sample', [], { id: 'qsample' })], {
    unassigned: [{ path: 'Stranger.py', reason: 'Stranger is not on the roster.' }],
    warnings: ['The marks sheet names Stranger.'],
  });
  const files = [
    { name: file, text: '"""By Zozo,\nr0123456"""\nclass Domino:  # zozo@example.org\n    ...' },
    { name: 'README.md', text: 'Zozo wrote this.' },
  ];
  const { page, errors } = await openHtml(
    context,
    renderClassPage(results, new Map([['90210', files]])),
  );
  const telltales = /zo[eë]\b|zoe_|zozo|example|quinn|qsample|90210|0123456|stranger/i;
  const drawn = async () => (await page.innerHTML('main')) + (await page.innerHTML('dialog'));
  expect(await drawn()).toMatch(telltales);

  await page.getByRole('searchbox').fill('zoe');
  await page.getByRole('switch', { name: 'Hide names' }).check();
  expect(await page.getByRole('searchbox').inputValue()).toBe('');
  await page.click('.members summary');
  await page.click('.members .name');
  expect(await drawn()).not.toMatch(telltales);
  expect(await page.innerText('dialog')).toMatch(/Student \d[^]*class Domino:/);

  await page.reload();
  expect(await page.innerText('dialog')).toMatch(/Student \d/);
  expect(await drawn()).not.toMatch(telltales);
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').fill('zoe');
  expect(await page.locator('#rows tr').count()).toBe(0);
  await page.getByRole('switch', { name: 'Hide names' }).uncheck();
  expect(await page.innerText('#rows')).toContain('Zoë Example');
  expect(errors).toEqual([]);
});

test.each([
  ['# Zozo\n# group 4\n\nx = 1  # one', '# •••\n# •••\n\nx = 1  # one'],
  ['/* Zozo */\nlet x;', '/* ••• */\nlet x;'],
  ['/**\n * Zozo\n */\nlet x;', '/**\n * •••\n */\nlet x;'],
  ['import re\n# Zozo\nx = 1', 'import re\n# •••\nx = 1'],
  ['x = 1\n# Author: Zozo', 'x = 1\n# Author: •••'],
  ['__author__ = "Zozo"', '__author__ = "•••'],
  ['if __name__ == "__main__":', 'if __name__ == "__main__":'],
])('masks the signature in %j and keeps its lines', (source, masked) => {
  expect(maskHeader(source, 'python')).toBe(masked);
});

test('cards, repairs, walks, quoted lines and comments on lines hold no name', async (context) => {
  const place = { file: 'tiles.py', line: 2 };
  const code = 'raise BoError(with_li)  # Zozo said so';
  const failure: Failure = {
    ...{ reason: 'exception', transcript: '>>> draw()', expected: '1' },
    actual: 'BoError: ask li or ql7',
    errorOutput: `Traceback:\n    ${code}`,
    trace: [{ ...place, code }],
    walk: {
      excerpts: [{ ...place, text: code }],
      steps: [{ excerpt: 0, line: 2, changes: { friend: "'Zozo'" } }],
    },
  };
  const change = { ...place, kind: 'name', before: code, after: 'bo = 1  # Zozo' } as const;
  const mended = { ...failure, transcript: '>>> draw(2)', repair: { ...place, changes: [change] } };
  const results = classOf([
    studentOf('Bo Example', [checkOf('drawing', [failure])], {
      items: [{ text: 'Copied from li', points: -1 }],
      lineComments: [{ ...place, code, text: 'Well, Zozo?' }],
    }),
    studentOf('Li Sample', [checkOf('rotate', [mended])], { id: '7' }),
  ]);
  const files = [{ name: 'tiles.py', text: `def draw():\n    ${code}\n    '''Zozo'''\n` }];
  const sources = new Map(results.students.map(({ id }) => [id, files]));
  const html = renderClassPage(results, sources, new Map([['7', ['ql7']]]));
  const { page, errors } = await openHtml(context, html);
  const everything = async () => {
    await page.locator('#rows .name').first().click();
    const texts = [await page.textContent('main'), await page.textContent('dialog')];
    await page.click('[data-step="1"]');
    texts.push(await page.textContent('dialog'));
    await page.goBack();
    return texts.join('\n');
  };
  const named = await everything();
  for (const text of ['The code raises BoError', "friend = 'Zozo'", 'Well, Zozo?', 'bo = 1'])
    expect(named).toContain(text);

  await page.getByRole('switch', { name: 'Hide names' }).check();
  const hidden = await everything();
  expect(hidden).not.toMatch(/zozo|boerror|(?<![a-z])(bo|li|ql7)(?![a-z])/i);
  for (const text of ['The code raises •••Error', '- raise •••Error(with_•••)', 'def draw():'])
    expect(hidden).toContain(text);
  expect(errors).toEqual([]);
});

test('a login that only the roster has finds its student, and is hidden', async (context) => {
  const { grade, read } = course({
    'class/1001.py': `${right}partner = 'qx7'\n`,
    'roster.csv': 'id,name,username\n1001,Ada Example,zz1\n1002,Bo Sample,qx7\n',
  });
  await grade('--roster=roster.csv');
  const { page } = await openHtml(context, read('out/report.html'));
  await page.getByRole('searchbox').fill('qx7');
  expect(await page.locator('#rows .name').allTextContents()).toEqual(['Bo Sample']);
  await page.getByRole('switch', { name: 'Hide names' }).check();
  await page
    .getByRole('row', { name: /Passed/ })
    .getByRole('button')
    .click();
  expect(await page.innerText('.source')).toContain("partner = '•••'");
});

const people = [
  studentOf('Jane Doe', [checkOf('card', [], { title: 'Prints a card' })], { id: '3' }),
  studentOf('Bo Li', [], { id: 's12', email: 'b.li2@example.org' }),
  studentOf('Jo Card', [], { id: '417' }),
  studentOf('Max Row', [], { id: 'mr-9' }),
  studentOf('Will Price', [], { id: '42' }),
  studentOf('王小明', [], { id: 'r0123456' }),
];

/** The first three use `row`, and only two use `price`. */
function seatOf(id: string) {
  const programs = ['row = 1; price = 1', 'rowCount = price', 'first_row = "will"  # will'];
  const files = (index: number) => [{ name: 'a.py', text: programs[index] ?? '"will"' }];
  return anonymousView({ ...classOf(people), groups: [] }, files).seatOf.get(id)!;
}

test.each([
  ['JaneDoeTile, maryjanes', '••••••Tile, •••'],
  ['does Doe? jdoe', 'does •••? •••'],
  ['with bo, LI and Li', 'with •••, ••• and •••'],
  ['bo_helper(askLi, board, list)', '•••_helper(ask•••, board, list)'],
  ['s12, b.li2, mr-9, 417, r0123456, 0123456', '•••, •••, •••, •••, •••, •••'],
  ['Domino(3, 42) for student_id = 42', 'Domino(3, 42) for student_id = •••'],
  ['作者王小明', '•••'],
  ['max(row) by Max', 'max(row) by •••'],
  ['will, price', '•••, •••'],
])('masks the names of the whole class in %j', (text, masked) => {
  expect(seatOf('3').scrub(text)).toBe(masked);
});

test('a word of the exercise is a name only beside the rest of that name', () => {
  const text = 'class Card: new_card = discard(cards)';
  expect(seatOf('417').scrub(text)).toBe(text);
  expect(seatOf('417').scrub('by Jo Card; Card, Jo; jcard')).toBe('by ••• •••; •••, •••; •••');
});

test('redink’s own words stay, whatever a student is called', () => {
  const said = asMessage(say('note.spare-module', { file: 'beside.py' }));
  const student = studentOf('Ada Beside', [checkOf('drawing', [{ ...mirrored, ...said }])]);
  const [seat] = anonymousView({ ...classOf([student]), groups: [] }).seats;
  expect(seat!.shown().checks[0]!.failures[0]!.message).toBe(
    '•••.py was not handed in, so the one beside the tests was used.',
  );
});

test.each([
  ['python', 'x = "#1" // 2  # Zozo\n', 'x = "#1" // 2  \n'],
  ['python', 'def f():\n  r"a" "b"\n  return "c"', 'def f():\n  \n  return "c"'],
  ['python', "x = '''a\n# b'''\n'''Zozo\nZozo'''\ny", "x = '''a\n# b'''\n\n\ny"],
  ['python', 'def f(:\n  x = 1 # Zozo\n', 'def f(:\n  x = 1 \n'],
  ['python', "x = 1\n'''Zozo\nZozo", 'x = 1\n\n'],
  ['python', '    else:  # Zozo', '    else:  '],
  ['python', '# %% cell 1 (text)\n# Zozo\n', '# %% cell 1 (text)\n\n'],
  ['javascript', 'f("a://b", /[/]/, `${1 /* Zozo */}//`) // Zozo', 'f("a://b", /[/]/, `${1 }//`) '],
  ['javascript', 'x; /* Zozo\nZozo', 'x; \n'],
  ['javascript', '} else { // Zozo', '} else { '],
  ['typescript', 'class A { /** Zozo\n */ #n: number }', 'class A { \n #n: number }'],
] as const)('leaves the comments out of the %s in %j', (language, source, code) => {
  expect(withoutComments(source, language)).toBe(code);
});
