// A made-up Bingo class, with a design document of each kind.
import { readFileSync } from 'node:fs';
import { markdown, notebook } from '../support/notebook.ts';
import { docx, pdf, png, svg } from './documents.ts';

const story = [
  'The program reads the card, and then calls numbers until a line is full.',
  'Reading and playing are apart, so that a bad card is refused before the game.',
  'The card is a list of five rows, and the calls are a set.',
];

const output = { output_type: 'display_data', data: { 'image/png': png().toString('base64') } };

const students: [name: string, fixture: string, documents: Record<string, string | Uint8Array>][] =
  [
    ['Ada Anvil', 'right/stars', { 'design.pdf': pdf('Bingo: design', story) }],
    ['Bo Bucket', 'wrong/four-is-enough', { 'design.docx': docx('Bingo, by Bo Bucket', story) }],
    [
      'Cy Candle',
      'wrong/four-is-enough',
      {
        'design.md': `# The design\n\n${story.join('\n\n')}\n\n![The chart](chart.svg)\n`,
        'chart.svg': svg(),
      },
    ],
    ['Di Drum', 'review/calls-in-words', { 'design.txt': story.join(' '), 'chart.png': png() }],
    [
      'Ed Easel',
      'wrong/four-is-enough',
      {
        'design.txt': story.join('\n'),
        'notes.ipynb': notebook([
          markdown(`# Notes\n${story[0]}`),
          {
            source: 'calls = 41\nprint(calls)',
            outputs: [{ output_type: 'stream', name: 'stdout', text: '41\n' }, output],
          },
        ]),
      },
    ],
  ];

export function bingoClass(): Record<string, string | Uint8Array> {
  const files = students.flatMap(([name, fixture, documents]) => {
    const [id, last] = [name.split(' ')[0]!.toLowerCase(), name.split(' ')[1]];
    const read = (file: string) => readFileSync(`fixtures/bingo/${fixture}/${file}`, 'utf8');
    const program = read('Student-6.py').replace(/\w+ Student/, name);
    const all = { [`${last}-6.py`]: program, 'card.txt': read('card.txt'), ...documents };
    return Object.entries(all).map(([file, content]) => [`class/${id}/${file}`, content]);
  });
  const roster = students.map(([name]) => `${name.split(' ')[0]!.toLowerCase()},${name}\n`);
  return { ...Object.fromEntries(files), 'roster.csv': `id,name\n${roster.join('')}` };
}
