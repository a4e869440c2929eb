import { draw, element, onClick, onPrint } from '../../../reports/html/dom.ts';
import { counted } from '../../../reports/wording.ts';
import { rowsAtOnce, rowsPart, selectSeats, type Order } from '../table.ts';
import type { ClassView, Seat } from '../view.ts';

export class StudentTable {
  /** Everybody who matches the search, in the table's order, drawn or not. */
  seats: readonly Seat[] = [];
  private order: Order = { column: 0, descending: false };
  private readonly search = element('search', HTMLInputElement);
  private readonly rows = element('rows', HTMLTableSectionElement);
  private readonly more = element('more-rows', HTMLButtonElement);

  constructor(private view: ClassView) {
    this.search.addEventListener('input', () => this.select());
    this.more.addEventListener('click', () => {
      const drawn = this.rows.rows.length;
      this.drawRows(drawn + 5 * rowsAtOnce);
      this.rows.rows[drawn]?.querySelector('button')?.focus();
    });
    onPrint(() => {
      const drawn = this.rows.rows.length;
      if (drawn === this.seats.length) return undefined;
      this.drawRows(this.seats.length);
      return () => this.drawRows(drawn);
    });
    onClick('sort', (value) => {
      const column = Number(value);
      this.order = { column, descending: column === this.order.column && !this.order.descending };
      this.select();
    });
  }

  show(view: ClassView): void {
    this.view = view;
    // What was searched for may be a name.
    this.search.value = '';
    this.select();
  }

  private select(): void {
    const { column, descending } = this.order;
    this.seats = selectSeats(this.view, this.search.value, this.order);
    document.querySelectorAll('thead th').forEach((heading, index) => {
      if (index !== column) heading.removeAttribute('aria-sort');
      else heading.setAttribute('aria-sort', descending ? 'descending' : 'ascending');
    });
    this.drawRows(rowsAtOnce);
  }

  private drawRows(count: number): void {
    const [found, all] = [this.seats.length, this.view.seats.length];
    draw(this.rows, rowsPart(this.seats.slice(0, count)));
    this.more.hidden = found <= count;
    element('found', HTMLElement).textContent =
      (found < all ? `${found} of ` : '') +
      counted(all, 'student') +
      (found > count ? `, the first ${count} shown` : '');
  }
}
