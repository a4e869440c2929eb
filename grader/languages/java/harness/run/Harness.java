package redink.run;

import redink.junit.Bridge;
import redink.junit.Tests;
import redink.steps.Steps;
import redink.wire.Channel;
import redink.wire.Message;

/** Serves one submission: its programs, steps and tests, each on classes that are loaded afresh. */
public final class Harness {
  private static final int KEPT_OUTPUT = 2000;

  /** Room in which to tell of a heap that the student's code has filled. */
  private static byte[] reserve = new byte[1 << 19];

  private Harness() {}

  public static void main(String[] args) {
    try {
      System.setProperty("user.home", System.getenv("HOME"));
      System.setProperty("java.io.tmpdir", System.getenv("TMPDIR"));
      Channel.finish(new Message());
      serve(new Submission(Channel.receive()));
    } catch (Throwable error) {
      Channel.crash(error);
    }
  }

  private static void serve(Submission submission) throws Exception {
    Bridge.warmUp(submission);
    Channel.finish(new Message());
    Program waiting = null;
    while (true) {
      Message request = Channel.receive();
      // The grader asks a new process, where a used one gives no answer.
      if (waiting != null && !request.flag("continues") && !waiting.abandon())
        Runtime.getRuntime().halt(1);
      Program program = request.flag("continues") ? waiting : null;
      waiting = null;
      switch (request.text("op")) {
        case "steps" -> new Steps(submission, request).answer();
        case "tests" -> new Tests(submission, request).answer();
        default -> {
          if (program == null) program = new Program(submission, request);
          Message ran = program.type(request);
          if (ran.flag("waits")) waiting = program;
          Channel.finish(Message.of("ran", ran));
        }
      }
    }
  }

  static void freeReserve() {
    reserve = null;
  }

  /** Tells of a limit, and does not return. */
  public static void giveUp(String reason, String output) {
    freeReserve();
    Run.current().flush();
    String start = output.substring(0, Math.min(output.length(), KEPT_OUTPUT));
    Channel.send(Message.of("gaveUp", Message.of("reason", reason).with("output", start)));
    Runtime.getRuntime().halt(0);
  }
}
