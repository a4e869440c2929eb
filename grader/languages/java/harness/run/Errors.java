package redink.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import redink.wire.Message;

/** An exception as the grader gets it. */
public final class Errors {
  private static final int MOST_FRAMES = 50;
  private static final int LONGEST_MESSAGE = 10_000;

  private Errors() {}

  public static Message describe(Throwable thrown, Load load) {
    if (thrown instanceof OutOfMemoryError) Harness.freeReserve();
    Throwable error = thrown;
    if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
      error = load.failedStart = thrown.getCause();
    } else if (thrown instanceof NoClassDefFoundError && load.failedStart != null) {
      error = load.failedStart;
    }
    String type = error instanceof Ended ? "Exit" : nameOf(error.getClass());
    return of(type, messageOf(error), traceOf(error, load))
        .with("own", error.getClass().getClassLoader() == load ? true : null)
        .with("lacksInput", Terminal.current().metEnd() && comesOfEnd(error) ? true : null);
  }

  public static Message of(String type, String message, List<Message> trace) {
    String text = type + (message.isEmpty() ? "" : ": " + message) + "\n";
    return Message.of("type", type)
        .with("message", message)
        .with("text", text)
        .with("trace", trace);
  }

  public static Message ofCompiler(Message remark) {
    Message frame = Message.of("file", remark.text("file")).with("line", remark.number("line"));
    return of("error", remark.text("message"), List.of(frame)).with("syntax", true);
  }

  /** A Scanner throws at the end of the input, and a reader gives null. */
  private static boolean comesOfEnd(Throwable error) {
    if (error instanceof NumberFormatException) return messageOf(error).endsWith("null string");
    if (error instanceof NullPointerException) return messageOf(error).contains(".readLine(");
    StackTraceElement[] frames = error.getStackTrace();
    return error.getClass() == NoSuchElementException.class
        && frames.length > 0
        && frames[0].getClassName().equals("java.util.Scanner");
  }

  private static String nameOf(Class<?> type) {
    return type.isAnonymousClass() ? nameOf(type.getSuperclass()) : type.getSimpleName();
  }

  private static String messageOf(Throwable error) {
    try {
      String message = error.getMessage();
      return message == null
          ? ""
          : message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
    } catch (RuntimeException | StackOverflowError ownFault) {
      return "";
    }
  }

  /** Outermost first. */
  private static List<Message> traceOf(Throwable error, Load load) {
    List<Message> trace = new ArrayList<>();
    for (StackTraceElement each : error.getStackTrace()) {
      Message frame = trace.size() < MOST_FRAMES ? load.frameOf(each) : null;
      if (frame != null) trace.add(frame);
    }
    if (error instanceof StackOverflowError) trace = fromRepeatedCall(trace);
    Collections.reverse(trace);
    return trace;
  }

  /** Where the stack runs out is chance. The first line that recurs is the same in each run. */
  private static List<Message> fromRepeatedCall(List<Message> trace) {
    List<String> places = new ArrayList<>();
    for (Message each : trace) places.add(each.toString());
    if (places.size() < MOST_FRAMES) return trace;
    int start = places.indexOf(Collections.min(places.subList(MOST_FRAMES / 2, MOST_FRAMES)));
    return trace.subList(start, Math.min(MOST_FRAMES, start + MOST_FRAMES / 2));
  }
}
