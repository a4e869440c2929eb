class Bingo {
    // Rename this file after yourself, and start it with a comment: README.md says how.
    public static void main(String[] args) {
        throw new UnsupportedOperationException("playing on " + args[0] + " is not written yet");
    }
}
