#include <stdio.h>

int main(int argc, char *argv[]) {
    /* Rename this file after yourself, and start it with a comment: README.md says how. */
    fprintf(stderr, "playing on %s is not written yet\n", argc > 1 ? argv[1] : "card.txt");
    return 1;
}
