// Dominostenen. In de opgave staat wat elke methode moet doen.

public class Domino {
    public Domino(int links, int rechts) {
        throw new UnsupportedOperationException("new Domino() is nog niet geschreven");
    }

    public String repr() {
        throw new UnsupportedOperationException("repr() is nog niet geschreven");
    }

    @Override
    public String toString() {
        throw new UnsupportedOperationException("toString() is nog niet geschreven");
    }

    public Domino draai() {
        throw new UnsupportedOperationException("draai() is nog niet geschreven");
    }

    public Domino add(Domino andere) {
        throw new UnsupportedOperationException("add() is nog niet geschreven");
    }
}
