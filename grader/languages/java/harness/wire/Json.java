package redink.wire;

import java.util.ArrayList;
import java.util.List;

/** Reads the grader's JSON, which is well formed and has no white space. The JDK has no reader. */
public final class Json {
  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  /** Gives a Message, a List, a String, a Double, a Boolean or null. */
  public static Object parse(String text) {
    return new Json(text).value();
  }

  private Object value() {
    return switch (text.charAt(at)) {
      case '{' -> message();
      case '[' -> list();
      case '"' -> string();
      case 't' -> word(4, true);
      case 'f' -> word(5, false);
      case 'n' -> word(4, null);
      default -> number();
    };
  }

  private Object word(int length, Object value) {
    at += length;
    return value;
  }

  private Message message() {
    Message message = new Message();
    while (hasMore('}')) {
      String key = string();
      at++;
      message.with(key, value());
    }
    return message;
  }

  private List<Object> list() {
    List<Object> items = new ArrayList<>();
    while (hasMore(']')) items.add(value());
    return items;
  }

  /** Steps over the opening bracket or the comma before an item, or over the closing bracket. */
  private boolean hasMore(char close) {
    if (text.charAt(at++) == close) return false;
    if (text.charAt(at) != close) return true;
    at++;
    return false;
  }

  private Double number() {
    int start = at;
    while (at < text.length() && ",]}".indexOf(text.charAt(at)) < 0) at++;
    return Double.valueOf(text.substring(start, at));
  }

  private String string() {
    // Most have no escape, and a file's may be megabytes long.
    String plain = text.substring(++at, text.indexOf('"', at));
    if (plain.indexOf('\\') < 0) {
      at += plain.length() + 1;
      return plain;
    }
    StringBuilder built = new StringBuilder();
    for (char next = text.charAt(at++); next != '"'; next = text.charAt(at++)) {
      built.append(next == '\\' ? escaped() : next);
    }
    return built.toString();
  }

  private char escaped() {
    char code = text.charAt(at++);
    if (code == 'u') return (char) Integer.parseInt(text, at, at += 4, 16);
    int known = "bfnrt".indexOf(code);
    return known < 0 ? code : "\b\f\n\r\t".charAt(known);
  }
}
