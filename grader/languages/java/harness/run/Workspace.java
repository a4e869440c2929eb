package redink.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import redink.wire.Message;

/** The working folder. */
public final class Workspace {
  /** Laid files get this time, so that any later write shows. */
  private static final long LAID_AT = 1_000_000_000_000L;

  private final Map<String, byte[]> files = new HashMap<>();
  private final long limit;
  private Map<String, byte[]> laid = Map.of();

  Workspace(List<Message> given, long limit) {
    this.limit = limit;
    for (Message file : given) files.put(file.text("path"), file.bytes());
  }

  /** Makes it hold the submission's files and these texts, and no others. */
  void lay(Message texts) throws IOException {
    Map<String, byte[]> wanted = new HashMap<>(files);
    for (String name : texts.keys()) wanted.put(name, texts.text(name).getBytes(UTF_8));
    Map<String, byte[]> missing = new HashMap<>(wanted);
    sweep("", missing);
    for (Map.Entry<String, byte[]> each : missing.entrySet()) {
      File file = new File(each.getKey());
      file.getAbsoluteFile().getParentFile().mkdirs();
      try (OutputStream out = new FileOutputStream(file)) {
        out.write(each.getValue());
      }
      file.setLastModified(LAID_AT);
    }
    laid = wanted;
  }

  /** Those of the files that exist, with a character for each byte. */
  public Message collect(List<String> names) {
    Message found = new Message();
    for (String name : names) {
      try {
        found.with(name, new String(bytesOf(name), ISO_8859_1));
      } catch (IOException absent) {
        continue;
      }
    }
    return found;
  }

  public String read(String name) throws IOException {
    return new String(bytesOf(name), UTF_8).replace("\r\n", "\n");
  }

  private byte[] bytesOf(String name) throws IOException {
    if (new File(name).length() > limit) Harness.giveUp("output-limit", "");
    try (InputStream in = new FileInputStream(name)) {
      return in.readNBytes((int) limit);
    }
  }

  private void sweep(String folder, Map<String, byte[]> missing) throws IOException {
    String[] names = new File("./" + folder).list();
    if (names == null) throw new IOException("The folder ./" + folder + " cannot be read.");
    for (String name : names) {
      String path = folder + name;
      File file = new File(path);
      if (file.isDirectory() && !Files.isSymbolicLink(file.toPath())) {
        sweep(path + "/", missing);
        // This fails where it still holds a file, as it should.
        file.delete();
      } else if (file.lastModified() != LAID_AT || !missing.remove(path, laid.get(path))) {
        Files.delete(file.toPath());
      }
    }
  }
}
