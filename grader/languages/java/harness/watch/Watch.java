package redink.watch;

import java.util.ArrayList;
import java.util.List;
import redink.run.Load;
import redink.run.Run;
import redink.wire.Message;

/**
 * What is seen of one step, test or program that is followed line by line. See model/watched.ts.
 */
public final class Watch {
  private static final int HANG_LINES = 20_000, LAST_LINES = 2000, WALKED_LINES = 1000;
  private static final int KEPT_AT_EACH_END = 20, MOST_PLACES = 500;
  private static volatile Watch current;

  public final Slips slips;
  private final Load load;
  private final boolean endsHang;
  private final List<Message> moments = new ArrayList<>();
  private final List<Message> returns = new ArrayList<>();
  private final List<Message> prints = new ArrayList<>();
  private final Loops loops = new Loops();
  private long lines;
  private int skipped;
  private long printed;
  private String printer;
  private String place;
  private List<List<String>> variables = List.of();

  /** The last `return`, where no line has run since. */
  private Message returned;

  /** The last that gave more than an object's text, and its value. */
  private Message lastReturn;

  private Object lastValue;
  private Object[] given;
  private String givenBefore;
  private Message changed;

  private Watch(Load load, boolean endsHang) {
    this.load = load;
    this.endsHang = endsHang;
    slips = new Slips(current != null && current.load == load ? current.slips : null);
  }

  /** Null where the request asks for none. */
  public static Watch begin(Message request, Load load) {
    String how = request.text("watch");
    return current = how == null ? null : new Watch(load, how.equals("hang"));
  }

  public static boolean isOn() {
    return current != null;
  }

  public static boolean seeksLoop() {
    return current != null && current.endsHang;
  }

  public static Watch current() {
    return current;
  }

  void reach(String at, String names, Object[] values, boolean isRound) {
    if (++lines > WALKED_LINES && !endsHang) {
      place = at;
      returned = null;
      return;
    }
    if (lines > HANG_LINES) throw Run.current().exit(1);
    note(at, names, values, isRound);
  }

  private synchronized void note(String at, String names, Object[] values, boolean isRound) {
    if (lines <= WALKED_LINES) noticeChange();
    place = at;
    returned = null;
    boolean isLate = lines > HANG_LINES - LAST_LINES;
    if (!isRound) loops.enter(at, lines);
    else if (isLate) loops.round(at, Shown.variables(names, values));
    if (lines > WALKED_LINES) return;
    variables = Shown.variables(names, values);
    addMoment(Message.of("place", frameOf(at)).with("variables", variables));
  }

  synchronized void gives(String at, Object value) {
    Message frame = frameOf(at);
    returned = Message.of("place", frame).with("isEmpty", value == null);
    if (!at.contains(":toString:") && !at.contains(":equals:")) {
      lastReturn = frame;
      lastValue = value;
    }
    if (lines > WALKED_LINES) return;
    addMoment(
        Message.of("place", frame).with("variables", variables).with("gives", Shown.of(value)));
  }

  /** At the line that ran last. */
  public void slipped(String id) {
    slips.note(id, place, null);
  }

  void readLine(String at, boolean isLeftover) {
    slips.readLine(at, isLeftover, printed);
  }

  /** The step itself calls the student's code, with these objects. */
  public synchronized void calling(Object... objects) {
    given = objects;
    givenBefore = Shown.whole(objects);
    place = null;
    returned = null;
  }

  public synchronized void called() {
    noticeChange();
    given = null;
    if (place == null || returns.size() == MOST_PLACES) return;
    returns.add(
        returned != null ? returned : Message.of("place", frameOf(place)).with("isEmpty", true));
  }

  public synchronized void printed(int length) {
    printed += length;
    if (prints.size() == MOST_PLACES) return;
    Message frame = null;
    for (StackTraceElement each : new Throwable().getStackTrace())
      if (frame == null) frame = load.frameOf(each);
    if (String.valueOf(frame).equals(printer)) prints.remove(prints.size() - 1);
    printer = String.valueOf(frame);
    prints.add(Message.of("end", printed).with("place", frame));
  }

  /** The last `return`, if what it gave has this text. */
  public Message returnOf(String text) {
    Message frame = lastReturn;
    try {
      return text.equals(String.valueOf(lastValue)) ? frame : null;
    } catch (RuntimeException ownFault) {
      return null;
    }
  }

  public synchronized Message report() {
    Message walk =
        Message.of("moments", List.copyOf(moments))
            .with("skipped", skipped > 0 ? skipped : null)
            .with("goesOn", lines > WALKED_LINES ? true : null);
    return Message.of("returns", returns)
        .with("prints", List.copyOf(prints))
        .with("changed", changed)
        .with("slips", slips.all())
        .with("loop", lines > HANG_LINES ? loops.running(HANG_LINES - LAST_LINES) : null)
        .with("walk", walk);
  }

  private void noticeChange() {
    if (given != null
        && changed == null
        && place != null
        && !Shown.whole(given).equals(givenBefore)) {
      changed = frameOf(place);
    }
  }

  private void addMoment(Message moment) {
    moments.add(moment);
    if (moments.size() <= 2 * KEPT_AT_EACH_END) return;
    moments.remove(KEPT_AT_EACH_END);
    skipped++;
  }

  static Message frameOf(String place) {
    String[] parts = place.split(":", 4);
    return Message.of("file", parts[3])
        .with("line", Integer.valueOf(parts[0]))
        .with("name", parts[2].isEmpty() ? null : parts[2]);
  }
}
