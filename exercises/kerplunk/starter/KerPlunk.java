// A game of KerPlunk. README.md says what each method must do.

import java.util.List;

public class KerPlunk {
    public KerPlunk(int sticks, int[][] marbles, int limit) {
        throw new UnsupportedOperationException("new KerPlunk() is not written yet");
    }

    @Override
    public String toString() {
        throw new UnsupportedOperationException("toString() is not written yet");
    }

    public int pull(int stick) {
        throw new UnsupportedOperationException("pull() is not written yet");
    }

    public int dropped(int player) {
        throw new UnsupportedOperationException("dropped() is not written yet");
    }

    public boolean isOver() {
        throw new UnsupportedOperationException("isOver() is not written yet");
    }

    public int winner() {
        throw new UnsupportedOperationException("winner() is not written yet");
    }

    public List<Integer> playOut() {
        throw new UnsupportedOperationException("playOut() is not written yet");
    }
}
