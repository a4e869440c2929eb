package redink.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/**
 * The line to the grader. It is the real standard input and output, the only ones that Java can
 * use.
 */
public final class Channel {
  private static final InputStream IN = new FileInputStream(FileDescriptor.in);
  private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final PrintStream ERRORS = System.err;

  private Channel() {}

  /** Nothing more is sent until a request is answered, so a line ends with a read. */
  public static Message receive() throws IOException {
    byte[] inbox = new byte[1 << 16];
    int size = 0;
    while (size == 0 || inbox[size - 1] != '\n') {
      if (size == inbox.length) inbox = Arrays.copyOf(inbox, 2 * size);
      int read = IN.read(inbox, size, Math.min(inbox.length - size, 1 << 18));
      if (read < 0) Runtime.getRuntime().halt(0);
      size += read;
    }
    return (Message) Json.parse(new String(inbox, 0, size, UTF_8));
  }

  public static synchronized void send(Message event) {
    try {
      OUT.write((event + "\n").getBytes(UTF_8));
    } catch (IOException gone) {
      Runtime.getRuntime().halt(0);
    }
  }

  public static void finish(Message event) {
    send(event.with("done", true));
  }

  public static void crash(Throwable error) {
    try {
      error.printStackTrace(ERRORS);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
