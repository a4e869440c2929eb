package redink.wire;

import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A JSON object, to or from the grader. See runner/protocol.ts for the fields. */
public final class Message {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  public static Message of(String key, Object value) {
    return new Message().with(key, value);
  }

  /** A null leaves the field out. */
  public Message with(String key, Object value) {
    if (value != null) fields.put(key, value);
    return this;
  }

  public Set<String> keys() {
    return fields.keySet();
  }

  public String text(String key) {
    return (String) fields.get(key);
  }

  public byte[] bytes() {
    return Base64.getDecoder().decode(text("base64"));
  }

  public boolean flag(String key) {
    return Boolean.TRUE.equals(fields.get(key));
  }

  public long number(String key) {
    return ((Number) fields.get(key)).longValue();
  }

  public Message message(String key) {
    return fields.get(key) instanceof Message inner ? inner : new Message();
  }

  public <Item> List<Item> list(String key, Class<Item> type) {
    List<Item> items = new ArrayList<>();
    if (fields.get(key) instanceof List<?> found)
      for (Object each : found) items.add(type.cast(each));
    return items;
  }

  @Override
  public String toString() {
    StringBuilder json = new StringBuilder();
    write(this, json);
    return json.toString();
  }

  /** Java writes a string as JSON does. */
  public static String quoted(String text) {
    StringBuilder json = new StringBuilder();
    quote(text, json);
    return json.toString();
  }

  private static void write(Object value, StringBuilder json) {
    String comma = "";
    if (value instanceof String text) {
      quote(text, json);
    } else if (value instanceof Message message) {
      json.append('{');
      for (Map.Entry<String, Object> field : message.fields.entrySet()) {
        quote(field.getKey(), json.append(comma));
        write(field.getValue(), json.append(':'));
        comma = ",";
      }
      json.append('}');
    } else if (value instanceof Iterable<?> items) {
      json.append('[');
      for (Object item : items) {
        write(item, json.append(comma));
        comma = ",";
      }
      json.append(']');
    } else {
      json.append(value);
    }
  }

  private static void quote(String text, StringBuilder json) {
    json.append('"');
    for (char each : text.toCharArray()) {
      if (each == '"' || each == '\\') json.append('\\').append(each);
      else if (each == '\n') json.append("\\n");
      else if (each >= ' ' && !Character.isSurrogate(each)) json.append(each);
      else json.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
    }
    json.append('"');
  }
}
