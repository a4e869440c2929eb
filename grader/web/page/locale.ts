// The page's human language: its statement, its own words, and the choice between them.
import { isFeedbackOnly, localeMeant } from '../../model/locales.ts';
import { languageFor, tell, type Label } from '../../model/message.ts';
import { element } from '../../reports/html/dom.ts';
import type { SiteData } from '../site-data.ts';
import { keep, recall } from './storage.ts';

/** The reader of all that the page says. */
export const student = { locale: 'en' };

const listeners: (() => void)[] = [];

export function onLocaleChange(listener: () => void): void {
  listeners.push(listener);
}

export function offerLocales(site: SiteData): void {
  show(firstLocale(site), site);
  if (Object.keys(site.titles).length < 2) return;
  const picker = element('locale', HTMLSelectElement);
  picker.value = student.locale;
  picker.addEventListener('change', () => {
    keep('locale', picker.value);
    show(picker.value, site);
    for (const listener of listeners) listener();
  });
}

/** What the address, an earlier choice, the author or the browser asks for. */
function firstLocale(site: SiteData): string {
  const known = Object.keys(site.titles);
  const asked = new URLSearchParams(location.search).get('locale') ?? '';
  if (isFeedbackOnly(known, asked)) return asked;
  const wishes = [
    asked,
    recall('locale') ?? '',
    ...(site.isLocaleChosen ? [] : navigator.languages),
  ];
  return wishes.map((wish) => localeMeant(known, wish)).find(Boolean) ?? site.locale;
}

function show(locale: string, { titles }: SiteData): void {
  student.locale = locale;
  document.documentElement.lang = languageFor(student);
  const all = (selector: string): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>(selector),
  ];
  for (const each of all('[data-say]')) each.textContent = tell(student, each.dataset.say as Label);
  for (const each of all('[data-label]'))
    each.setAttribute('aria-label', tell(student, each.dataset.label as Label));

  const statements = all('.statement');
  const shown = statements.find(({ lang }) => lang === locale) ?? statements[0];
  for (const statement of statements) statement.hidden = statement !== shown;
  const title = titles[locale] ?? Object.values(titles)[0];
  Object.assign(element('title', HTMLElement), { textContent: title, lang: shown?.lang ?? locale });
  document.title = `${title} · ${tell(student, 'page.name')}`;
}
