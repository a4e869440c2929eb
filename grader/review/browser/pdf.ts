// Pages are painted on a canvas. The scripts, forms and links of a PDF are never started.
import {
  getDocument,
  GlobalWorkerOptions,
  PDFWorker,
  TextLayer,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';

/** docs/review.md states this; change both together. */
const mostPages = 200;
const mostPixels = 16_000_000;

const asset = (name: string): string => new URL(`assets/${name}`, location.href).href;
GlobalWorkerOptions.workerSrc = asset('pdf-worker.js');

export async function showPdf(
  holder: HTMLElement,
  data: ArrayBuffer,
  closed: AbortSignal,
): Promise<void> {
  // A worker for each file, so that one that never ends holds up no other.
  const worker = new PDFWorker();
  const task = getDocument({
    ...{ data, worker, isEvalSupported: false },
    ...{ cMapUrl: asset('cmaps/'), iccUrl: asset('iccs/'), wasmUrl: asset('wasm/') },
    standardFontDataUrl: asset('standard_fonts/'),
  });
  const pages = new Map<Element, PDFPageProxy>();
  const watcher = new IntersectionObserver(
    (sightings) => {
      for (const { target } of sightings.filter(({ isIntersecting }) => isIntersecting)) {
        watcher.unobserve(target);
        paintPage(target as HTMLElement, pages.get(target) as PDFPageProxy).catch(() => {
          target.textContent = 'This page cannot be shown here. Download the file.';
        });
      }
    },
    { root: holder.closest('.viewer'), rootMargin: '100%' },
  );
  closed.addEventListener('abort', () => {
    watcher.disconnect();
    void task.destroy();
    setTimeout(() => worker.destroy(), 1000);
  });

  const pdf = await task.promise;
  for (let number = 1; number <= Math.min(pdf.numPages, mostPages); number++) {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const sheet = holder.appendChild(document.createElement('div'));
    sheet.style.aspectRatio = `${width} / ${height}`;
    sheet.style.setProperty('--page-width', String(width));
    pages.set(sheet, page);
    watcher.observe(sheet);
  }
  if (pdf.numPages > mostPages) holder.append('The rest of this file is not shown. Download it.');
}

async function paintPage(sheet: HTMLElement, page: PDFPageProxy): Promise<void> {
  const plain = page.getViewport({ scale: 1 });
  const sharp = (Math.max(2, devicePixelRatio) * sheet.clientWidth) / plain.width;
  const viewport = page.getViewport({
    scale: Math.min(sharp, Math.sqrt(mostPixels / (plain.width * plain.height))),
  });
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [viewport.width, viewport.height];
  await page.render({ canvas, viewport }).promise;
  // Unseen text over the picture, to select, search and read aloud.
  const container = document.createElement('div');
  sheet.append(canvas, container);
  await new TextLayer({
    container,
    viewport: plain,
    textContentSource: page.streamTextContent(),
  }).render();
}
