package redink.standins;

import java.util.Random;

/** Stands in for ThreadLocalRandom. */
public final class LocalRandom extends Random {
  private static final long serialVersionUID = 1;

  LocalRandom(long seed) {
    super(seed);
  }

  public static LocalRandom current() {
    return Chance.source();
  }
}
