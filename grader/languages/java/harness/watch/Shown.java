package redink.watch;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import redink.run.Load;

/** Writes a value in short, without running any of the student's code. */
final class Shown {
  private static final int LONGEST = 60, LONGEST_WHOLE = 5000, DEEPEST = 4, MOST_VARIABLES = 8;
  private static final String LEFT_OUT = "…";

  private final StringBuilder text = new StringBuilder();
  private final int room;

  private Shown(int room) {
    this.room = room;
  }

  static String of(Object value) {
    String text = new Shown(LONGEST).write(value, 0).toString();
    return text.length() <= LONGEST ? text : text.substring(0, LONGEST) + LEFT_OUT;
  }

  /** Long enough for a change to show. */
  static String whole(Object value) {
    return new Shown(LONGEST_WHOLE).write(value, -2).toString();
  }

  /** The latest of them, without those that have nothing to show. */
  static List<List<String>> variables(String names, Object[] values) {
    List<List<String>> shown = new ArrayList<>();
    String[] each = names.split(",");
    for (int at = values.length - 1; at >= 0 && shown.size() < MOST_VARIABLES; at--) {
      String value = of(values[at]);
      boolean isIdle = value.equals(LEFT_OUT) || each[at].equals("args") && value.equals("[]");
      if (!isIdle && each[at].length() <= LONGEST) shown.add(0, List.of(each[at], value));
    }
    return shown;
  }

  private StringBuilder write(Object value, int depth) {
    if (value == null || value instanceof Boolean) return text.append(value);
    if (value instanceof Character) return text.append('\'').append(value).append('\'');
    if (value instanceof Enum<?> constant) return text.append(constant.name());
    if (depth == DEEPEST) return text.append(LEFT_OUT);
    if (value.getClass().isArray()) return items(itemsOf(value), depth);
    if (value.getClass().getClassLoader() instanceof Load) return fields(value, depth);
    if (value instanceof Number) return text.append(value);
    if (value instanceof CharSequence chars) {
      String start = chars.subSequence(0, Math.min(chars.length(), room)).toString();
      return text.append('"').append(start.replace("\n", "\\n")).append('"');
    }
    if (value instanceof Map.Entry<?, ?> entry) {
      write(entry.getKey(), depth).append('=');
      return write(entry.getValue(), depth);
    }
    if (value instanceof Map<?, ?> map) return items(map.entrySet(), depth);
    return value instanceof Collection<?> all ? items(all, depth) : text.append(LEFT_OUT);
  }

  private List<Object> itemsOf(Object array) {
    List<Object> items = new ArrayList<>();
    for (int at = 0; at < Math.min(Array.getLength(array), room); at++)
      items.add(Array.get(array, at));
    return items;
  }

  private StringBuilder items(Collection<?> items, int depth) {
    text.append('[');
    String comma = "";
    try {
      for (Object each : items) {
        if (text.length() > room) break;
        text.append(comma);
        write(each, depth + 1);
        comma = ", ";
      }
    } catch (RuntimeException staleView) {
      text.append(LEFT_OUT);
    }
    return text.append(']');
  }

  private StringBuilder fields(Object value, int depth) {
    if (value.getClass().isSynthetic()) return text.append(LEFT_OUT);
    text.append(value.getClass().getSimpleName()).append('[');
    String comma = "";
    for (Class<?> type = value.getClass();
        type.getClassLoader() instanceof Load;
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || text.length() > room)
          continue;
        text.append(comma).append(field.getName()).append('=');
        comma = ", ";
        try {
          field.setAccessible(true);
          write(field.get(value), depth + 1);
        } catch (IllegalAccessException closed) {
          text.append(LEFT_OUT);
        }
      }
    }
    return text.append(']');
  }
}
