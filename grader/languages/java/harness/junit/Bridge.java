package redink.junit;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import redink.run.Load;
import redink.run.Submission;
import redink.run.Terminal;
import redink.wire.Message;

/**
 * Calls a class of ../bridges, which the harness cannot name since it is compiled without JUnit.
 */
public final class Bridge {
  private Bridge() {}

  /** Loading JUnit takes up to a second, which is not the student's. */
  public static void warmUp(Submission submission) throws Exception {
    List<Message> tests = submission.opening.list("tests", Message.class);
    if (tests.isEmpty()) return;
    Terminal.begin(submission.outputLimit, List.of());
    Load load = submission.load(Message.of("op", "tests").with("seed", 0), true);
    Message idle =
        Message.of("bridge", tests.get(0).text("bridge"))
            .with("className", classNameOf(tests.get(0)));
    run(idle, List.of("idle"), load, name -> {}, (name, error) -> {});
    Thread.currentThread().setContextClassLoader(Bridge.class.getClassLoader());
  }

  /** Runs these methods of the test's class. */
  static void run(
      Message test,
      List<String> methods,
      Load load,
      Consumer<String> started,
      BiConsumer<String, Throwable> failed)
      throws ReflectiveOperationException {
    Thread.currentThread().setContextClassLoader(load);
    try {
      load.loadClass(classNameOf(test))
          .getMethod("run", Class.class, List.class, Consumer.class, BiConsumer.class)
          .invoke(null, load.loadClass(test.text("className")), methods, started, failed);
    } catch (InvocationTargetException thrown) {
      // JUnit reports any other error itself.
      if (!(thrown.getCause() instanceof OutOfMemoryError full)) throw thrown;
      failed.accept(null, full);
    }
  }

  private static String classNameOf(Message test) {
    return "redink.bridges." + test.text("bridge");
  }
}
