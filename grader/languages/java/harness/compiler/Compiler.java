package redink.compiler;

import redink.wire.Channel;
import redink.wire.Message;

/** Compiles one submission after another, in memory. It runs none of their code. */
public final class Compiler {
  private Compiler() {}

  public static void main(String[] args) {
    System.setOut(System.err);
    try {
      Channel.finish(new Message());
      while (true) Channel.finish(Message.of("built", new Build(Channel.receive()).result()));
    } catch (Throwable error) {
      Channel.crash(error);
    }
  }
}
