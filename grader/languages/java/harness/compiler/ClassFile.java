package redink.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** As much of a class file as it takes to point a call elsewhere. No instruction moves. */
final class ClassFile {
  static final int TEXT = 1, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12, HANDLE = 15;

  /** A text keeps its bytes, one to a character. Any other constant has up to two numbers. */
  record Constant(int tag, String text, int first, int second) {}

  /** What an instruction refers to. */
  record Member(String owner, String name, String type) {}

  /** By opcode, from `nop` on. The switches and `wide` have none that is fixed. */
  private static final String LENGTHS =
      "1111111111111111"
          + "2323322222111111"
          + "1111111111111111"
          + "1111112222211111"
          + "1111111111111111".repeat(4)
          + "1111311111111111"
          + "1111111113333333"
          + "3333333332001111"
          + "1133333335532311"
          + "3311043355";

  final List<Constant> constants = new ArrayList<>();
  final ByteBuffer bytes;
  private final int afterConstants;

  ClassFile(byte[] file) {
    bytes = ByteBuffer.wrap(file).position(8);
    int count = bytes.getChar();
    constants.add(null);
    while (constants.size() < count) {
      Constant constant = readConstant(bytes.get());
      constants.add(constant);
      if (constant.tag() == 5 || constant.tag() == 6) constants.add(null);
    }
    afterConstants = bytes.position();
  }

  String name() {
    return className(bytes.getChar(afterConstants + 2));
  }

  String parent() {
    return className(bytes.getChar(afterConstants + 4));
  }

  /** What the instruction at this place refers to. */
  Member memberAt(int place) {
    return member(bytes.getChar(place + 1));
  }

  Member member(int index) {
    Constant reference = constants.get(index);
    Constant named = constants.get(reference.second());
    return new Member(className(reference.first()), text(named.first()), text(named.second()));
  }

  int add(Member method) {
    int owner = add(new Constant(CLASS, null, addText(method.owner()), 0));
    int named =
        add(new Constant(NAME_AND_TYPE, null, addText(method.name()), addText(method.type())));
    return add(new Constant(METHOD, null, owner, named));
  }

  int opcodeAt(int place) {
    return Byte.toUnsignedInt(bytes.get(place));
  }

  /** The place of every instruction of every method. */
  List<Integer> instructions() {
    List<Integer> places = new ArrayList<>();
    bytes.position(afterConstants + 6);
    skip(2 * bytes.getChar());
    // First the fields, then the methods.
    for (int table = 0; table < 2; table++) {
      for (int members = bytes.getChar(); members > 0; members--) {
        skip(6);
        for (int attributes = bytes.getChar(); attributes > 0; attributes--) readAttribute(places);
      }
    }
    return places;
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(file);
    // Without its minor version, a class that uses a preview feature needs no flag to run.
    out.write(bytes.putChar(4, '\0').array(), 0, 8);
    out.writeShort(constants.size());
    for (Constant each : constants) if (each != null) write(each, out);
    out.write(bytes.array(), afterConstants, bytes.limit() - afterConstants);
    return file.toByteArray();
  }

  private void readAttribute(List<Integer> places) {
    boolean isCode = text(bytes.getChar()).equals("Code");
    int size = bytes.getInt();
    int start = bytes.position() + 8;
    int end = isCode ? start + bytes.getInt(start - 4) : start;
    for (int place = start; place < end; place = after(place, start)) places.add(place);
    skip(size);
  }

  private int after(int place, int start) {
    int aligned = start + (place - start + 4) / 4 * 4;
    return switch (opcodeAt(place)) {
      case 0xaa -> aligned + 16 + 4 * (bytes.getInt(aligned + 8) - bytes.getInt(aligned + 4));
      case 0xab -> aligned + 8 + 8 * bytes.getInt(aligned + 4);
      case 0xc4 -> place + (opcodeAt(place + 1) == 0x84 ? 6 : 4);
      default -> place + LENGTHS.charAt(opcodeAt(place)) - '0';
    };
  }

  private Constant readConstant(int tag) {
    return switch (tag) {
      case TEXT -> {
        byte[] text = new byte[bytes.getChar()];
        bytes.get(text);
        yield new Constant(tag, new String(text, ISO_8859_1), 0, 0);
      }
      case 5, 6 -> new Constant(tag, null, bytes.getInt(), bytes.getInt());
      case CLASS, 8, 16, 19, 20 -> new Constant(tag, null, bytes.getChar(), 0);
      case HANDLE -> new Constant(tag, null, bytes.get(), bytes.getChar());
      default -> new Constant(tag, null, bytes.getChar(), bytes.getChar());
    };
  }

  private static void write(Constant constant, DataOutputStream out) throws IOException {
    out.write(constant.tag());
    switch (constant.tag()) {
      case TEXT -> {
        out.writeShort(constant.text().length());
        out.writeBytes(constant.text());
      }
      case 5, 6 ->
          out.writeLong((long) constant.first() << 32 | Integer.toUnsignedLong(constant.second()));
      case CLASS, 8, 16, 19, 20 -> out.writeShort(constant.first());
      case HANDLE -> {
        out.write(constant.first());
        out.writeShort(constant.second());
      }
      default -> out.writeInt(constant.first() << 16 | constant.second());
    }
  }

  private int addText(String text) {
    return add(new Constant(TEXT, text, 0, 0));
  }

  private int add(Constant constant) {
    if (!constants.contains(constant)) constants.add(constant);
    return constants.indexOf(constant);
  }

  private String className(int index) {
    return text(constants.get(index).first());
  }

  private String text(int index) {
    return constants.get(index).text();
  }

  private void skip(int count) {
    bytes.position(bytes.position() + count);
  }
}
