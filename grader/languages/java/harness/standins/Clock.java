package redink.standins;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import redink.run.Run;

/**
 * A sleep takes no time, and the clock moves on as if it had. A pinned clock follows from the seed.
 */
public final class Clock {
  private static final long MILLISECOND = 1_000_000;
  private static final long PINNED_EPOCH = 1_700_000_000_000L;

  private static boolean isPinned;
  private static long pinnedAt;
  private static long skipped;

  private Clock() {}

  public static synchronized void reset(long seed, boolean pins) {
    isPinned = pins;
    pinnedAt = PINNED_EPOCH + new SplittableRandom(~seed).nextLong(10_000_000_000L);
    skipped = 0;
  }

  /** A pinned clock moves with each look, so that a loop which waits for it ends. */
  @Replaces(System.class)
  public static synchronized long currentTimeMillis() {
    return isPinned ? pinnedAt + ++skipped : System.currentTimeMillis() + skipped;
  }

  @Replaces(System.class)
  public static synchronized long nanoTime() {
    if (!isPinned) return System.nanoTime() + skipped * MILLISECOND;
    return (currentTimeMillis() - PINNED_EPOCH) * MILLISECOND + pinnedAt % MILLISECOND;
  }

  /** Other threads may need the time to really pass. */
  @Replaces(Thread.class)
  public static void sleep(long milliseconds) throws InterruptedException {
    boolean isReal = milliseconds < 0 || Run.hasSeveralThreads();
    Thread.sleep(isReal ? milliseconds : 0);
    synchronized (Clock.class) {
      if (isPinned || !isReal) skipped += milliseconds;
    }
  }

  @Replaces(Thread.class)
  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    sleep(milliseconds);
  }

  @Replaces(Thread.class)
  public static void sleep(Duration time) throws InterruptedException {
    sleep(Math.max(0, time.toMillis()));
  }

  @Replaces(TimeUnit.class)
  public static void sleep(TimeUnit unit, long count) throws InterruptedException {
    sleep(Math.max(0, unit.toMillis(count)));
  }

  @Replaces(value = Date.class, name = Replaces.NEW)
  public static Date date() {
    return new Date(currentTimeMillis());
  }

  @Replaces(Calendar.class)
  public static Calendar getInstance() {
    Calendar calendar = Calendar.getInstance();
    calendar.setTime(date());
    return calendar;
  }

  @Replaces(Instant.class)
  public static Instant now() {
    return Instant.ofEpochMilli(currentTimeMillis());
  }

  @Replaces(value = ZonedDateTime.class, name = "now")
  public static ZonedDateTime zoned() {
    return now().atZone(ZoneId.systemDefault());
  }

  @Replaces(value = LocalDateTime.class, name = "now")
  public static LocalDateTime local() {
    return zoned().toLocalDateTime();
  }

  @Replaces(value = LocalDate.class, name = "now")
  public static LocalDate day() {
    return zoned().toLocalDate();
  }

  @Replaces(value = LocalTime.class, name = "now")
  public static LocalTime time() {
    return zoned().toLocalTime();
  }
}
