package redink.steps;

/** A name of a step. A student may also keep its Python spelling. */
record Name(String java, String python) {
  Name(String only) {
    this(only, only);
  }

  boolean is(String name) {
    return java.equals(name) || python.equals(name);
  }

  /** As in `getLeft`. */
  Name after(String verb) {
    return new Name(
        verb + Character.toUpperCase(java.charAt(0)) + java.substring(1), verb + "_" + python);
  }
}
