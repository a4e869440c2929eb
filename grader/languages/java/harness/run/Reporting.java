package redink.run;

import redink.wire.Channel;
import redink.wire.Message;

/** A request whose code reports result after result: steps, or tests. */
public abstract class Reporting extends Run {
  /** Results are held back for no longer, so the grader knows which step hangs. */
  private static final int FLUSH_MILLISECONDS = 10;

  private volatile Message last;

  /** Gives the last event. */
  protected abstract Message report() throws Exception;

  @Override
  protected final void work() throws Exception {
    last = report();
  }

  public final void answer() throws InterruptedException {
    start();
    while (last == null) {
      awaitSignal(FLUSH_MILLISECONDS);
      flush();
    }
    flush();
    Terminal.current().close();
    Channel.finish(last.with("lingers", lingers() ? true : null));
  }
}
