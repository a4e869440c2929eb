package redink.compiler;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import redink.compiler.ClassFile.Constant;
import redink.compiler.ClassFile.Member;
import redink.standins.Chance;
import redink.standins.Clock;
import redink.standins.Console;
import redink.standins.Exits;
import redink.standins.LocalRandom;
import redink.standins.Replaces;
import redink.standins.Streams;

/** Points a class's calls for chance, time, the terminal and the exit at our stand-ins. */
final class Redirects {
  private static final int GET_STATIC = 0xb2,
      CALL = 0xb6,
      CALL_SPECIAL = 0xb7,
      CALL_STATIC = 0xb8,
      NEW = 0xbb;
  private static final int HANDLE_CALL = 5, HANDLE_CALL_STATIC = 6;
  private static final String THREAD = "java/lang/Thread";

  /** These are final, so ours take their place wherever they are named. */
  private static final Map<String, String> CLASSES =
      Map.of(
          "java/io/Console", nameOf(Console.class),
          "java/util/concurrent/ThreadLocalRandom", nameOf(LocalRandom.class));

  private static final Map<Member, Member> METHODS = new HashMap<>();

  static {
    for (Class<?> holder :
        List.of(Chance.class, Clock.class, Console.class, Exits.class, Streams.class)) {
      for (Method method : holder.getMethods()) {
        Replaces replaces = method.getAnnotation(Replaces.class);
        if (replaces == null) continue;
        String type =
            MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                .toMethodDescriptorString();
        Member ours = new Member(nameOf(holder), method.getName(), type);
        String name = replaces.name().isEmpty() ? method.getName() : replaces.name();
        for (Class<?> owner : replaces.value())
          METHODS.put(new Member(nameOf(owner), name, type), ours);
      }
    }
  }

  private final ClassFile file;
  private final Map<String, String> parents;

  private Redirects(ClassFile file, Map<String, String> parents) {
    this.file = file;
    this.parents = parents;
  }

  /** `parents` has the superclass of each of the submission's classes. */
  static byte[] applyTo(ClassFile file, Map<String, String> parents) throws IOException {
    Redirects redirects = new Redirects(file, parents);
    file.constants.replaceAll(Redirects::withOurClasses);
    for (int index = file.constants.size() - 1; index > 0; index--) redirects.redirectHandle(index);
    for (int place : file.instructions()) redirects.redirectInstruction(place);
    return file.toBytes();
  }

  private static Constant withOurClasses(Constant constant) {
    if (constant == null || constant.text() == null) return constant;
    String text = constant.text();
    for (Map.Entry<String, String> each : CLASSES.entrySet()) {
      text = text.replace("L" + each.getKey() + ";", "L" + each.getValue() + ";");
    }
    return new Constant(ClassFile.TEXT, CLASSES.getOrDefault(text, text), 0, 0);
  }

  /** A method reference, such as `Math::random`. */
  private void redirectHandle(int index) {
    Constant handle = file.constants.get(index);
    if (handle == null || handle.tag() != ClassFile.HANDLE) return;
    Member ours = standInFor(file.member(handle.second()), handle.first() == HANDLE_CALL);
    if (ours != null)
      file.constants.set(
          index, new Constant(ClassFile.HANDLE, null, HANDLE_CALL_STATIC, file.add(ours)));
  }

  private void redirectInstruction(int place) {
    int opcode = file.opcodeAt(place);
    if (opcode == CALL || opcode == CALL_STATIC)
      call(standInFor(file.memberAt(place), opcode == CALL), place);
    if (opcode != NEW) return;
    // `new`, `dup`, at most a constant such as FileDescriptor.out, and the constructor's call.
    int end = file.opcodeAt(place + 4) == GET_STATIC ? place + 7 : place + 4;
    if (file.opcodeAt(end) != CALL_SPECIAL) return;
    Member ours = standInFor(file.memberAt(end), false);
    if (ours == null) return;
    Arrays.fill(file.bytes.array(), place, place + 4, (byte) 0);
    call(ours, end);
  }

  private void call(Member ours, int place) {
    if (ours != null)
      file.bytes.put(place, (byte) CALL_STATIC).putChar(place + 1, (char) file.add(ours));
  }

  private Member standInFor(Member called, boolean hasReceiver) {
    String owner = called.owner();
    String type = called.type();
    if (called.name().equals("sleep") && isThread(owner)) owner = THREAD;
    if (called.name().equals(Replaces.NEW)) type = type.replace(")V", ")L" + owner + ";");
    if (hasReceiver) type = "(L" + owner + ";" + type.substring(1);
    return METHODS.get(new Member(owner, called.name(), type));
  }

  private boolean isThread(String name) {
    return name != null && (name.equals(THREAD) || isThread(parents.get(name)));
  }

  private static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }
}
