package redink.wire;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The exercise's jars, which Java can read only from a disk. */
public final class Jars {
  private static final Map<String, Path> WRITTEN = new HashMap<>();

  private Jars() {}

  public static List<Path> of(Message request) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (Message jar : request.list("jars", Message.class)) {
      Path path = WRITTEN.get(jar.text("base64"));
      if (path == null) {
        path =
            Files.write(
                Path.of(System.getenv("TMPDIR"), "redink-" + WRITTEN.size() + ".jar"), jar.bytes());
        WRITTEN.put(jar.text("base64"), path);
      }
      paths.add(path);
    }
    return paths;
  }
}
