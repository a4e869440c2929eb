import { element } from '../../reports/html/dom.ts';
import { keep, recall } from './storage.ts';

/** The page follows the system until the student chooses. */
export function offerThemes(): void {
  const button = element('theme', HTMLButtonElement);
  const system = matchMedia('(prefers-color-scheme: dark)');
  const { dataset } = document.documentElement;
  const isDark = (): boolean => (dataset.theme ? dataset.theme === 'dark' : system.matches);
  const show = (): void => button.setAttribute('aria-pressed', String(isDark()));
  dataset.theme = recall('theme') ?? '';
  show();
  system.addEventListener('change', show);
  button.addEventListener('click', () => {
    keep('theme', (dataset.theme = isDark() ? 'light' : 'dark'));
    show();
  });
}
