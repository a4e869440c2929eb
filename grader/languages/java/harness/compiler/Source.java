package redink.compiler;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** One file of a submission. */
final class Source extends SimpleJavaFileObject {
  final String path;

  /** An edit leaves every line where it is. */
  String text;

  /** `key` sets it apart from others of its name. */
  Source(String key, String path, String text) {
    super(URI.create("source:///" + key + "/" + classNameOf(path) + ".java"), Kind.SOURCE);
    this.path = path;
    this.text = text;
  }

  /** A file without a class gets one of its own name, which `Smith-6` cannot be. */
  private static String classNameOf(String path) {
    String stem = path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    return stem.replaceAll("^(?=\\d)|[^\\p{L}\\d]", "_");
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** Hand-ins are renamed on their way, so a public class may be in a file of any name. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
