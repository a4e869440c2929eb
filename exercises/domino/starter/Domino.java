// Domino tiles. README.md says what each method must do.

public class Domino {
    public Domino(int left, int right) {
        throw new UnsupportedOperationException("new Domino() is not written yet");
    }

    public String repr() {
        throw new UnsupportedOperationException("repr() is not written yet");
    }

    @Override
    public String toString() {
        throw new UnsupportedOperationException("toString() is not written yet");
    }

    public Domino rotate() {
        throw new UnsupportedOperationException("rotate() is not written yet");
    }

    public Domino add(Domino other) {
        throw new UnsupportedOperationException("add() is not written yet");
    }
}
