package redink.steps;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.BaseStream;

/** Java's values, as Python would see them. */
final class Values {
  static final class Tuple extends ArrayList<Object> {
    private static final long serialVersionUID = 1;

    Tuple(Collection<?> items) {
      super(items);
    }
  }

  private Values() {}

  /**
   * A String for any text, a BigInteger or a Double for any number, and a List for any sequence.
   */
  static Object plain(Object value) {
    if (value == null || value instanceof String || value instanceof List || value instanceof Set)
      return value;
    if (value instanceof Collection || value.getClass().isArray()) return items(value);
    if (value instanceof Map.Entry<?, ?> entry)
      return new Tuple(Arrays.asList(entry.getKey(), entry.getValue()));
    if (Shape.isOwn(value.getClass())) return value;
    if (value instanceof Character || value instanceof CharSequence) return value.toString();
    if (value instanceof Number number) {
      return isWhole(number)
          ? new BigInteger(number.toString())
          : (Object) Double.valueOf(number.toString());
    }
    if (value instanceof Optional<?> maybe) return plain(maybe.orElse(null));
    if (!(value instanceof BaseStream<?, ?> stream)) return value;
    List<Object> items = new ArrayList<>();
    stream.iterator().forEachRemaining(items::add);
    return items;
  }

  static boolean isWhole(Number number) {
    return number instanceof Integer
        || number instanceof Long
        || number instanceof BigInteger
        || number instanceof Short
        || number instanceof Byte;
  }

  static Number narrowest(BigInteger whole) {
    if (whole.bitLength() < Integer.SIZE) return whole.intValue();
    return whole.bitLength() < Long.SIZE ? (Number) whole.longValue() : whole;
  }

  static boolean isContainer(Object value) {
    return value instanceof Collection
        || value instanceof Map
        || value != null && value.getClass().isArray();
  }

  static boolean isTrue(Object given) {
    Object value = plain(given);
    if (value instanceof Number number) return number.doubleValue() != 0;
    if (value instanceof String || isContainer(value)) return !items(value).isEmpty();
    return value != null && !Boolean.FALSE.equals(value);
  }

  /** What a loop over it gives. */
  static List<?> items(Object value) {
    if (value instanceof List<?> list) return list;
    List<Object> items = new ArrayList<>();
    if (value instanceof Map<?, ?> map) {
      items.addAll(map.keySet());
    } else if (value instanceof Map.Entry) {
      items.addAll((List<?>) plain(value));
    } else if (value instanceof Iterable<?> all) {
      for (Object each : all) items.add(each);
    } else if (value instanceof CharSequence text) {
      for (int each : text.codePoints().toArray()) items.add(Character.toString(each));
    } else if (value != null && value.getClass().isArray()) {
      for (int at = 0; at < Array.getLength(value); at++) items.add(Array.get(value, at));
    } else {
      throw new Misfit("an array or a list is required, but " + typeOf(value) + " was found");
    }
    return items;
  }

  static Object slice(Object value, Object start, Object end) {
    List<?> items = items(value);
    int from = bound(start, 0, items.size());
    List<Object> part =
        new ArrayList<>(
            items.subList(from, Math.max(from, bound(end, items.size(), items.size()))));
    return value instanceof CharSequence
        ? joined(part)
        : value instanceof Tuple ? new Tuple(part) : part;
  }

  static String joined(List<?> pieces) {
    StringBuilder text = new StringBuilder();
    for (Object each : pieces) text.append(each);
    return text.toString();
  }

  /** As a compiler's message would name it. */
  static String typeOf(Object value) {
    if (value == null) return "null";
    if (value instanceof Collection<?> all && !Shape.isOwn(value.getClass())) {
      return (value instanceof Set ? "a set" : "a list")
          + (all.isEmpty() ? "" : " of " + typeOf(all.iterator().next()));
    }
    if (value instanceof Map) return "a map";
    if (value instanceof Integer) return "int";
    String name = value.getClass().getSimpleName();
    return value instanceof Long || value instanceof Double || value instanceof Boolean
        ? name.toLowerCase(Locale.ROOT)
        : name;
  }

  /** Types of items are gone at run time, so any may be put in. */
  @SuppressWarnings("unchecked")
  static <Container> Container opened(Object container) {
    return (Container) container;
  }

  private static int bound(Object given, int usual, int size) {
    int at = given == null ? usual : ((Number) given).intValue();
    return Math.max(0, Math.min(size, at < 0 ? at + size : at));
  }
}
