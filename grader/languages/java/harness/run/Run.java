package redink.run;

import java.util.Arrays;
import java.util.List;
import java.util.Vector;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import redink.wire.Channel;

/** The threads of the student's code, for one program or one request. */
public abstract class Run {
  /** More than `java` gives, so that recursion which works at home works here. */
  private static final long STACK_BYTES = 4 << 20;

  private static final int GRACE_MILLISECONDS = 200;
  private static final ThreadGroup THREADS =
      new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
          if (!(error instanceof Ended)) super.uncaughtException(thread, error);
        }
      };
  private static volatile Run current;

  public final List<Thread> hooks = new Vector<>();
  private final Semaphore news = new Semaphore(0);
  private Thread main;

  public static Run current() {
    return current;
  }

  public static boolean hasSeveralThreads() {
    return THREADS.activeCount() > 1 || Thread.currentThread() != current.main;
  }

  /** What the main thread does. Anything that it throws is our own fault. */
  protected abstract void work() throws Exception;

  /** Sends the results that are held back. */
  protected void flush() {}

  /** Gives what the calling thread must throw. */
  public Ended exit(int status) {
    return new Ended("the program exits with status " + status);
  }

  public final void runHooks() {
    while (!hooks.isEmpty()) {
      Thread hook = hooks.remove(0);
      hook.start();
      join(hook, 0);
    }
  }

  protected final void start() {
    current = this;
    main =
        new Thread(THREADS, null, "main", STACK_BYTES) {
          @Override
          public void run() {
            try {
              work();
            } catch (OutOfMemoryError full) {
              Harness.giveUp("memory", "");
            } catch (Throwable error) {
              Channel.crash(error);
            }
            signal();
          }
        };
    main.start();
  }

  /** Wakes the harness's own thread. */
  final void signal() {
    news.release();
  }

  protected final void awaitSignal(long milliseconds) throws InterruptedException {
    news.tryAcquire(milliseconds, TimeUnit.MILLISECONDS);
  }

  /** As the JVM does before it exits. */
  static void awaitOtherThreads() {
    for (boolean waited = true; waited; ) {
      waited = false;
      for (Thread each : threads()) {
        if (each.isDaemon() || each == Thread.currentThread()) continue;
        join(each, 0);
        waited = true;
      }
    }
  }

  /** Whether a thread outlives its run. It cannot be stopped, so this JVM must go. */
  protected final boolean lingers() {
    join(main, GRACE_MILLISECONDS);
    return THREADS.activeCount() > 0;
  }

  private static List<Thread> threads() {
    Thread[] all = new Thread[THREADS.activeCount() + 8];
    return Arrays.asList(all).subList(0, THREADS.enumerate(all));
  }

  private static void join(Thread thread, long milliseconds) {
    try {
      thread.join(milliseconds);
    } catch (InterruptedException interruption) {
      join(thread, milliseconds);
    }
  }
}
