package redink.standins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import redink.run.Terminal;

/** Stands in for java.io.Console, as at a terminal. */
public final class Console implements Flushable {
  private static final Console ONLY = new Console();

  private final PrintWriter writer =
      new PrintWriter(Streams.screen(false), true, UTF_8) {
        @Override
        public void write(String text, int from, int length) {
          super.write(text, from, length);
          flush();
        }

        @Override
        public void close() {}
      };

  private Console() {}

  @Replaces(System.class)
  public static Console console() {
    return ONLY;
  }

  public PrintWriter writer() {
    return writer;
  }

  public Reader reader() {
    return new InputStreamReader(Streams.keyboard(), UTF_8);
  }

  public Console format(String format, Object... values) {
    writer.format(format, values);
    return this;
  }

  public Console printf(String format, Object... values) {
    return format(format, values);
  }

  public String readLine() {
    try {
      return new BufferedReader(reader()).readLine();
    } catch (IOException error) {
      throw new IOError(error);
    }
  }

  public String readLine(String format, Object... values) {
    Terminal.current().prompt(String.format(format, values));
    return readLine();
  }

  public char[] readPassword() {
    return readPassword("");
  }

  public char[] readPassword(String format, Object... values) {
    String line = readLine(format, values);
    return line == null ? null : line.toCharArray();
  }

  public Charset charset() {
    return UTF_8;
  }

  public boolean isTerminal() {
    return true;
  }

  @Override
  public void flush() {
    writer.flush();
  }
}
