// Small but real files of the kinds that students hand in.
import { crc32, deflateSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';

const boxes = [
  ['main', 150, 10],
  ['read_card', 10, 110],
  ['play', 150, 110],
  ['show_card', 290, 110],
] as const;

/** A structure chart. `extra` goes inside the picture. */
export function svg(extra = ''): string {
  const parts = boxes.map(
    ([name, x, y]) =>
      `<path d="M210 50L${x + 60} ${Math.max(y, 50)}" stroke="#333"/><rect x="${x}" y="${y}" width="120" height="40" fill="#eef" stroke="#333"/><text x="${x + 60}" y="${y + 25}" text-anchor="middle" font-family="sans-serif">${name}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="420" height="160">${parts.join('')}${extra}</svg>`;
}

/** The boxes of that chart, in grey. */
export function png(): Buffer {
  const [width, height] = [420, 160];
  const pixels = Buffer.alloc((width + 1) * height, 255);
  for (let y = 0; y < height; y++) pixels[y * (width + 1)] = 0;
  for (const [, x, top] of boxes)
    for (let y = top; y < top + 40; y++)
      pixels.fill(150, y * (width + 1) + x, y * (width + 1) + x + 120);
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A page with a title, lines and the chart, and a script that a reader would run on opening. */
export function pdf(title: string, lines: string[]): Buffer {
  const text = (size: number, x: number, y: number, words: string) =>
    `BT /F1 ${size} Tf ${x} ${y} Td (${words}) Tj ET`;
  const content = [
    text(22, 60, 770, title),
    ...lines.map((line, at) => text(12, 60, 735 - 18 * at, line)),
    ...boxes.flatMap(([name, x, y]) => [
      `${x + 90} ${600 - y} 120 40 re 300 590 m ${x + 150} ${Math.min(640 - y, 590)} l S`,
      text(12, x + 150 - 3 * name.length, 616 - y, name),
    ]),
  ].join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R /OpenAction << /S /JavaScript /JS (app.alert(1)) >> >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  let file = '%PDF-1.4\n%\xe2\xe3\xcf\xd3\n';
  const places = objects.map((object, at) => {
    const place = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return place;
  });
  const end = `xref\n0 6\n0000000000 65535 f \n${places.join('')}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + end, 'latin1');
}

/** A heading, paragraphs, a table, a picture, and a link to `address`. */
export function docx(title: string, lines: string[], address = 'https://example.edu/'): Uint8Array {
  const schemas = 'http://schemas.openxmlformats.org';
  const run = (text: string) => `<w:r><w:t>${text.replaceAll('<', '&lt;')}</w:t></w:r>`;
  const row = (...cells: string[]) =>
    `<w:tr>${cells.map((cell) => `<w:tc><w:p>${run(cell)}</w:p></w:tc>`).join('')}</w:tr>`;
  const body = [
    `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${run(title)}</w:p>`,
    ...lines.map((line) => `<w:p>${run(line)}</w:p>`),
    `<w:tbl>${row('Function', 'Gives')}${row('read_card', 'five rows')}${row('play', 'the winning line')}</w:tbl>`,
    '<w:p><w:r><w:pict><v:shape><v:imagedata r:id="chart"/></v:shape></w:pict></w:r></w:p>',
    `<w:p><w:hyperlink r:id="link">${run('The rules')}</w:hyperlink></w:p>`,
  ];
  const relations = (...all: [string, string, string][]) =>
    `<Relationships xmlns="${schemas}/package/2006/relationships">${all.map(([id, type, target]) => `<Relationship Id="${id}" Type="${schemas}/officeDocument/2006/relationships/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  return zipSync({
    '[Content_Types].xml': strToU8(
      `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="png" ContentType="image/png"/></Types>`,
    ),
    '_rels/.rels': strToU8(relations(['main', 'officeDocument', 'word/document.xml'])),
    'word/_rels/document.xml.rels': strToU8(
      relations(['chart', 'image', 'media/chart.png'], ['link', 'hyperlink', address]),
    ),
    'word/media/chart.png': png(),
    'word/document.xml': strToU8(
      `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main" xmlns:r="${schemas}/officeDocument/2006/relationships" xmlns:v="urn:schemas-microsoft-com:vml"><w:body>${body.join('')}</w:body></w:document>`,
    ),
  });
}
