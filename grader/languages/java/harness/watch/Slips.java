package redink.watch;

import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import redink.run.Ended;
import redink.wire.Message;

/** The well-known mistakes that were seen to happen, the first of each kind. */
public final class Slips {
  private record Opened(String place, Flushable writer) {}

  private static final int MOST_WRITERS = 100, LONGEST_TEXT = 1000;
  private static final String LEFTOVER = "leftover-line";

  private final Map<String, Message> seen = new LinkedHashMap<>();
  private final List<Opened> writers;
  private long printedAtLeftover = -1;

  /** What `earlier` saw opened, in an earlier step, may still be open. */
  Slips(Slips earlier) {
    writers = earlier == null ? new ArrayList<>() : earlier.writers;
  }

  synchronized void note(String id, String place, String text) {
    if (place == null) return;
    String start = text == null ? null : text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    seen.putIfAbsent(
        id, Message.of("id", id).with("place", Watch.frameOf(place)).with("text", start));
  }

  /** Code that reads again at once, with nothing printed, has skipped the empty line on purpose. */
  synchronized void readLine(String place, boolean isLeftover, long printed) {
    if (printed == printedAtLeftover) seen.remove(LEFTOVER);
    printedAtLeftover = isLeftover && !seen.containsKey(LEFTOVER) ? printed : -1;
    if (isLeftover) note(LEFTOVER, place, null);
  }

  synchronized void opened(String place, Flushable writer) {
    if (writers.size() < MOST_WRITERS) writers.add(new Opened(place, writer));
  }

  /** Notes a writer that still holds a part of these files. */
  public synchronized void flush(Supplier<Message> files) {
    String before = files.get().toString();
    for (Opened each : writers) {
      try {
        each.writer().flush();
      } catch (IOException | Ended closed) {
        continue;
      }
      if (!files.get().toString().equals(before)) note("unclosed-file", each.place(), null);
    }
  }

  synchronized List<Message> all() {
    return List.copyOf(seen.values());
  }
}
