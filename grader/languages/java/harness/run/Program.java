package redink.run;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import redink.watch.Watch;
import redink.wire.Message;

/**
 * One run of a whole program. It may be left waiting for a line, and go on with the next request.
 */
final class Program extends Run {
  private final Submission submission;
  private final Load load;
  private final Terminal terminal;
  private final List<String> args;
  private final Watch watch;
  private volatile Message request;
  private volatile Message error;
  private volatile Message ending;
  private boolean hasStarted;

  Program(Submission submission, Message first) throws IOException {
    this.submission = submission;
    terminal = Terminal.begin(submission.outputLimit, List.of());
    load = submission.load(first, false);
    args = first.list("args", String.class);
    watch = Watch.begin(first, load);
  }

  /** Gives `ran`, once the program has ended or waits for more. */
  Message type(Message next) throws InterruptedException {
    request = next;
    terminal.type(next.list("input", String.class), next.flag("staysOpen"), next.flag("piped"));
    if (!hasStarted) start();
    hasStarted = true;
    while (ending == null && !terminal.waits()) awaitSignal(Long.MAX_VALUE);
    return ending == null ? seen(0, false).with("waits", true) : ending.with("lingers", lingers());
  }

  /** Whether it has really ended. */
  boolean abandon() {
    exit(0);
    return !lingers();
  }

  /** What it has shown and written is taken now, since `java` would run no `finally` after this. */
  @Override
  public synchronized Ended exit(int status) {
    terminal.close();
    if (ending == null) ending = seen(status & 255, true);
    signal();
    return super.exit(status);
  }

  @Override
  protected void work() {
    Thread.currentThread().setContextClassLoader(load);
    try {
      Method main = findMain();
      if (main == null) error = load.noMain();
      else call(main);
    } catch (InvocationTargetException thrown) {
      if (thrown.getCause() instanceof Ended) exit(1);
      else error = Errors.describe(thrown.getCause(), load);
    } catch (ReflectiveOperationException | Error failure) {
      error = Errors.describe(failure, load);
    }
    if (ending != null) return;
    awaitOtherThreads();
    runHooks();
    exit(error == null ? 0 : 1);
  }

  private Message seen(int status, boolean hasEnded) {
    List<String> wanted = request.list("collect", String.class);
    Message ran =
        Message.of("parts", terminal.parts())
            .with("errorOutput", terminal.errorOutput())
            .with("exitCode", status)
            .with("error", error)
            .with("files", submission.workspace.collect(wanted));
    if (watch == null) return ran;
    if (hasEnded) watch.slips.flush(() -> submission.workspace.collect(wanted));
    return ran.with("watched", watch.report());
  }

  private void call(Method main) throws ReflectiveOperationException {
    Object receiver = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      receiver = constructor.newInstance();
    }
    main.setAccessible(true);
    if (main.getParameterCount() == 0) main.invoke(receiver);
    else main.invoke(receiver, (Object) args.toArray(new String[0]));
  }

  private Method findMain() {
    for (String path : submission.mains) {
      if (load.whyLeftOut(path) != null) return null;
      List<Method> found = new ArrayList<>();
      for (Class<?> each : load.classesOf(path)) {
        for (Method method : each.getDeclaredMethods()) if (isMain(method)) found.add(method);
      }
      for (Method each : found) if (each.getParameterCount() == 1) return each;
      if (!found.isEmpty()) return found.get(0);
    }
    return null;
  }

  /** Java 25 also starts one that is not public or static, or has no parameter. */
  private static boolean isMain(Method method) {
    int modifiers = method.getModifiers();
    if (!method.getName().equals("main") || method.getReturnType() != void.class) return false;
    boolean takesArgs = List.of(method.getParameterTypes()).equals(List.of(String[].class));
    if (takesArgs && Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers)) return true;
    return Runtime.version().feature() >= 25
        && !Modifier.isPrivate(modifiers)
        && (takesArgs || method.getParameterCount() == 0);
  }
}
