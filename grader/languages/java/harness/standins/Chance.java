package redink.standins;

import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Chance that follows from the seed. A generator that the student seeds is left alone. */
public final class Chance {
  private static LocalRandom source = new LocalRandom(0);

  private Chance() {}

  public static void reset(long seed) {
    // A Random starts out alike for neighbouring seeds.
    source = new LocalRandom(new SplittableRandom(seed).nextLong());
  }

  static LocalRandom source() {
    return source;
  }

  @Replaces({Math.class, StrictMath.class})
  public static double random() {
    return source.nextDouble();
  }

  @Replaces(Collections.class)
  public static void shuffle(List<?> items) {
    Collections.shuffle(items, source);
  }

  @Replaces(UUID.class)
  public static UUID randomUUID() {
    return new UUID(
        source.nextLong() & ~0xf000L | 0x4000L, source.nextLong() >>> 2 | Long.MIN_VALUE);
  }

  @Replaces(value = Random.class, name = Replaces.NEW)
  public static Random newRandom() {
    return new Random(source.nextLong());
  }

  @Replaces(value = SplittableRandom.class, name = Replaces.NEW)
  public static SplittableRandom newSplittable() {
    return new SplittableRandom(source.nextLong());
  }

  @Replaces(RandomGenerator.class)
  public static RandomGenerator getDefault() {
    return newRandom();
  }

  @Replaces(value = SecureRandom.class, name = Replaces.NEW)
  public static SecureRandom newSecure() {
    return Secure.create();
  }

  @Replaces(SecureRandom.class)
  public static SecureRandom getInstanceStrong() {
    return Secure.create();
  }

  private static final class Secure extends SecureRandom {
    private static final long serialVersionUID = 1;

    private Secure() {
      super(null, null);
    }

    static SecureRandom create() {
      return new Secure();
    }

    @Override
    public void nextBytes(byte[] bytes) {
      source.nextBytes(bytes);
    }

    @Override
    public void setSeed(long more) {}

    @Override
    public void setSeed(byte[] more) {}

    @Override
    public String toString() {
      return "SecureRandom";
    }
  }
}
