/** A domino tile that never changes once it is made. */
public class Domino {
    private static final String BORDER = "+---+---+";
    private static final String[][] FACE_ROWS = {
        {"   ", "   ", "o  ", "o  ", "o o", "o o", "ooo"},
        {"   ", " o ", "   ", " o ", "   ", " o ", "   "},
        {"   ", "   ", "  o", "  o", "o o", "o o", "ooo"},
    };

    private final int left;
    private final int right;

    public Domino(int left, int right) {
        if (left < 0 || left > 6 || right < 0 || right > 6) {
            throw new AssertionError("invalid number of pips");
        }
        this.left = left;
        this.right = right;
    }

    public String repr() {
        return "Domino(" + left + ", " + right + ")";
    }

    @Override
    public String toString() {
        StringBuilder picture = new StringBuilder(BORDER + "\n");
        for (String[] faces : FACE_ROWS) {
            picture.append("|" + faces[left] + "|" + faces[right] + "|\n");
        }
        return picture + BORDER;
    }

    public Domino rotate() {
        return new Domino(right, left);
    }

    public Domino add(Domino other) {
        if (right != other.left) {
            throw new AssertionError("domino tiles do not match");
        }
        return new Domino(left, other.right);
    }
}
