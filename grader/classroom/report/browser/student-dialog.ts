import type { NamedText } from '../../../model/results.ts';
import { draw, element, onClick } from '../../../reports/html/dom.ts';
import { studentPart } from '../student.ts';
import type { ClassView, Seat } from '../view.ts';

/**
 * Shows one student's work, and steps through the list that they were picked from. While it is
 * open it has an entry in the history, which holds the student's id, so that Back closes it.
 */
export class StudentDialog {
  private seats: readonly Seat[] = [];
  private place = 0;
  private readonly dialog = element('student', HTMLDialogElement);
  private readonly work = element('student-work', HTMLElement);

  constructor(
    private readonly view: () => ClassView,
    private readonly filesOf: (index: number) => readonly NamedText[],
  ) {
    onClick('step', (step) => this.moveTo(this.place + Number(step)));
    onClick('close', () => this.dialog.close());
    this.dialog.addEventListener('close', () => {
      if (this.dialog.open) return;
      draw(this.work, null);
      if (this.seatInHistory()) history.back();
    });
    addEventListener('popstate', () => this.followHistory());
    this.followHistory();
  }

  open(seats: readonly Seat[], index: number): void {
    if (!this.seatInHistory()) history.pushState(null, '');
    this.seats = seats;
    // First, since a closed dialog cannot be scrolled.
    this.dialog.showModal();
    this.moveTo(seats.findIndex((seat) => seat.index === index));
  }

  private seatInHistory(): Seat | undefined {
    const id: unknown = history.state;
    return typeof id === 'string' ? this.view().seatOf.get(id) : undefined;
  }

  private followHistory(): void {
    const seat = this.seatInHistory();
    // The last list is of no use once names are hidden or shown: its order would give them away.
    if (seat) this.open(this.seats.includes(seat) ? this.seats : this.view().seats, seat.index);
    else this.dialog.close();
  }

  private moveTo(place: number): void {
    const seat = this.seats[place];
    if (!seat) return;
    this.place = place;
    history.replaceState(seat.student.id, '');
    draw(this.work, studentPart(seat, this.filesOf(seat.index)));
    this.dialog.scrollTo(0, 0);
    element('student-place', HTMLElement).textContent = `${place + 1} of ${this.seats.length}`;
    // A button that is really disabled would drop the keyboard's focus.
    for (const button of this.dialog.querySelectorAll<HTMLElement>('[data-step]')) {
      button.setAttribute(
        'aria-disabled',
        String(!this.seats[place + Number(button.dataset.step)]),
      );
    }
  }
}
