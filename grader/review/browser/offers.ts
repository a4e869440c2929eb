/** Keeps the earlier comments that have every word typed so far. */
export function narrowOffers(): void {
  const typed = document.querySelector<HTMLTextAreaElement>('.note.new textarea')?.value ?? '';
  const words = typed.toLowerCase().split(/\s+/);
  for (const offer of document.querySelectorAll<HTMLElement>('[data-offer]'))
    offer.hidden = !words.every((word) => offer.textContent?.toLowerCase().includes(word));
}
