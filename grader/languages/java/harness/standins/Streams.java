package redink.standins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import redink.run.Terminal;
import redink.watch.Watch;

/** The standard streams. The real ones are the channel, so every usual way to them leads here. */
public final class Streams {
  private Streams() {}

  /** New ones, since the last run may have closed or replaced them. */
  public static void reset() {
    System.setIn(keyboard());
    System.setOut(new PrintStream(screen(false), true, UTF_8));
    System.setErr(new PrintStream(screen(true), true, UTF_8));
  }

  static InputStream keyboard() {
    return new Keyboard();
  }

  static OutputStream screen(boolean isForErrors) {
    return new Screen(isForErrors);
  }

  @Replaces(value = FileInputStream.class, name = Replaces.NEW)
  public static FileInputStream input(FileDescriptor descriptor) {
    return descriptor == FileDescriptor.in ? new Keyboard() : new FileInputStream(descriptor);
  }

  @Replaces(value = FileOutputStream.class, name = Replaces.NEW)
  public static FileOutputStream output(FileDescriptor descriptor) {
    boolean isStandard = descriptor == FileDescriptor.out || descriptor == FileDescriptor.err;
    return isStandard
        ? new Screen(descriptor == FileDescriptor.err)
        : new FileOutputStream(descriptor);
  }

  /** Beginners start `clear` or `cls` this way, and what that prints is no part of an answer. */
  @Replaces(ProcessBuilder.class)
  public static ProcessBuilder inheritIO(ProcessBuilder builder) {
    builder
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.DISCARD)
        .redirectInput(Redirect.DISCARD.file());
    boolean clears = builder.command().contains("cls") || builder.command().contains("clear");
    return clears && File.separatorChar == '/' ? builder.command("true") : builder;
  }

  private static final class Keyboard extends FileInputStream {
    private boolean isClosed;

    Keyboard() {
      super(new FileDescriptor());
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into) throws IOException {
      return read(into, 0, into.length);
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
      if (isClosed && Watch.isOn()) Watch.current().slipped("closed-input");
      if (isClosed) throw new IOException("Stream closed");
      return most == 0 ? 0 : Terminal.current().read(into, from, most);
    }

    // FileInputStream's own would ask the descriptor for its length.
    @Override
    public byte[] readAllBytes() throws IOException {
      return readNBytes(Integer.MAX_VALUE);
    }

    @Override
    public byte[] readNBytes(int most) throws IOException {
      return new FilterInputStream(this) {}.readNBytes(most);
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
      return new FilterInputStream(this) {}.transferTo(out);
    }

    @Override
    public long skip(long count) throws IOException {
      return Math.max(0, read(new byte[(int) Math.max(0, Math.min(count, 1 << 16))]));
    }

    @Override
    public int available() {
      return Terminal.current().available();
    }

    @Override
    public void close() {
      isClosed = true;
    }
  }

  private static final class Screen extends FileOutputStream {
    private final boolean isForErrors;

    Screen(boolean isForErrors) {
      super(new FileDescriptor());
      this.isForErrors = isForErrors;
    }

    @Override
    public void write(int one) {
      write(new byte[] {(byte) one});
    }

    @Override
    public void write(byte[] bytes) {
      write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      if (isForErrors) Terminal.current().warn(bytes, from, length);
      else Terminal.current().print(bytes, from, length);
    }
  }
}
