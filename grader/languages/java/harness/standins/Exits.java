package redink.standins;

import redink.run.Run;

/** An exit ends the run, and leaves the JVM for the next one. */
public final class Exits {
  private Exits() {}

  @Replaces(System.class)
  public static void exit(int status) {
    Run.current().runHooks();
    throw Run.current().exit(status);
  }

  @Replaces(Runtime.class)
  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  @Replaces(Runtime.class)
  public static void halt(Runtime runtime, int status) {
    throw Run.current().exit(status);
  }

  @Replaces(Runtime.class)
  public static void addShutdownHook(Runtime runtime, Thread hook) {
    Run.current().hooks.add(hook);
  }

  @Replaces(Runtime.class)
  public static boolean removeShutdownHook(Runtime runtime, Thread hook) {
    return Run.current().hooks.remove(hook);
  }
}
