package redink.wire;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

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

  /** javac follows a manifest's Class-Path, and dies on a jar that the sandbox hides. */
  public static void dropClassPath(Path jar) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      Path path = zip.getPath(JarFile.MANIFEST_NAME);
      if (!Files.exists(path)) return;
      Manifest manifest;
      try (InputStream in = Files.newInputStream(path)) {
        manifest = new Manifest(in);
      }
      if (manifest.getMainAttributes().remove(Attributes.Name.CLASS_PATH) == null) return;
      try (OutputStream out = Files.newOutputStream(path)) {
        manifest.write(out);
      }
    }
  }
}
