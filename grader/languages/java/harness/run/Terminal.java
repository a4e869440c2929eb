package redink.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import redink.watch.Watch;

/** The screen and the keyboard of one run, step or test. */
public final class Terminal {
  private static final int KEPT_ERRORS = 20_000;

  /** In a printed stack trace: the harness, and the reflection by which it calls. */
  private static final String OUR_FRAMES =
      "(?m)(^\tat java\\.base/[\\w.]+\\.reflect\\..*\n){0,4}^\tat redink\\..*\n";

  private static volatile Terminal current;

  private final List<List<String>> parts = new ArrayList<>();
  private final ByteArrayOutputStream printing = new ByteArrayOutputStream();
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final long limit;
  private long size;
  private long errorSize;

  private List<String> lines;
  private int linesRead;
  private byte[] line = {};
  private int lineAt;
  private boolean staysOpen;
  private boolean isPiped;
  private boolean waits;
  private boolean metEnd;
  private boolean isClosed;

  private Terminal(long limit, List<String> lines) {
    this.limit = limit;
    this.lines = lines;
  }

  public static Terminal begin(long limit, List<String> lines) {
    return current = new Terminal(limit, lines);
  }

  public static Terminal current() {
    return current;
  }

  public synchronized void print(byte[] bytes, int from, int length) {
    refuseIfClosed();
    // The limit would end the run before its loop is known.
    if (Watch.seeksLoop()) return;
    printing.write(bytes, from, (int) Math.min(length, limit));
    if ((size += length) > limit) Harness.giveUp("output-limit", printed());
    if (Watch.isOn()) Watch.current().printed(new String(bytes, from, length, UTF_8).length());
  }

  public void print(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    print(bytes, 0, bytes.length);
  }

  public synchronized void prompt(String text) {
    endPart();
    print(text);
    printing.reset();
    parts.add(List.of("prompt", text));
  }

  public synchronized void warn(byte[] bytes, int from, int length) {
    refuseIfClosed();
    errors.write(bytes, from, Math.min(length, KEPT_ERRORS - errors.size()));
    if ((errorSize += length) > limit) Harness.giveUp("output-limit", printed());
  }

  /** One line at most, as at a terminal, so that a second Scanner finds the next. */
  public synchronized int read(byte[] into, int from, int most) {
    refuseIfClosed();
    if (lineAt == line.length && !takeLine()) return -1;
    int count = Math.min(most, line.length - lineAt);
    System.arraycopy(line, lineAt, into, from, count);
    lineAt += count;
    return count;
  }

  public synchronized int available() {
    boolean hasNext = isPiped && lineAt == line.length && linesRead < lines.size();
    return hasNext ? lines.get(linesRead).length() + 1 : line.length - lineAt;
  }

  /** `all` are the lines so far. */
  synchronized void type(List<String> all, boolean leavesOpen, boolean piped) {
    lines = all;
    staysOpen = leavesOpen;
    isPiped = piped;
    waits = false;
    notifyAll();
  }

  synchronized boolean waits() {
    return waits;
  }

  /** Whether the last line that was read is not empty. */
  public synchronized boolean gaveText() {
    return line.length > 1;
  }

  synchronized boolean metEnd() {
    return metEnd;
  }

  /** Whatever uses it after this is ended. */
  public synchronized void close() {
    isClosed = true;
    notifyAll();
  }

  public synchronized long size() {
    return size;
  }

  public synchronized boolean wasAsked() {
    return linesRead > 0 || metEnd;
  }

  public synchronized List<List<String>> parts() {
    endPart();
    return new ArrayList<>(parts);
  }

  public synchronized String printed() {
    StringBuilder all = new StringBuilder();
    for (List<String> part : parts) if (part.get(0).equals("printed")) all.append(part.get(1));
    return all + printing.toString(UTF_8);
  }

  synchronized String errorOutput() {
    return errors.size() == 0 ? "" : errors.toString(UTF_8).replaceAll(OUR_FRAMES, "");
  }

  private boolean takeLine() {
    boolean wasInterrupted = false;
    while (staysOpen && linesRead >= lines.size()) {
      waits = true;
      Run.current().signal();
      try {
        wait();
      } catch (InterruptedException interruption) {
        wasInterrupted = true;
      }
      refuseIfClosed();
    }
    if (wasInterrupted) Thread.currentThread().interrupt();
    endPart();
    String typed = linesRead < lines.size() ? lines.get(linesRead++) + "\n" : "";
    if (!metEnd || !parts.get(parts.size() - 1).get(1).isEmpty())
      parts.add(List.of("typed", typed));
    line = typed.getBytes(UTF_8);
    lineAt = 0;
    metEnd = typed.isEmpty();
    return !metEnd;
  }

  private void endPart() {
    if (printing.size() > 0) parts.add(List.of("printed", printing.toString(UTF_8)));
    printing.reset();
  }

  private void refuseIfClosed() {
    if (isClosed) throw new Ended("the program has ended");
  }
}
