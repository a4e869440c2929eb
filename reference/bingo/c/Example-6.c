/*
 * Name: Ada Example
 * Exercise 6
 *
 * Plays Bingo on one card: reads the card from a file, calls numbers at random until a line is
 * full, and prints the card. To play: gcc Example-6.c card.c && ./a.out card.txt
 */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "card.h"

/* Calls numbers, none of them twice, until the card wins. */
static void play(Card *card) {
    int drum[HIGHEST];
    for (int place = 0; place < HIGHEST; place++) drum[place] = place + 1;
    for (int left = HIGHEST; !has_won(card); left--) {
        int place = rand() % left;
        int number = drum[place];
        drum[place] = drum[left - 1];
        const char *remark = mark(card, number) ? "is on your card!" : "is not yours.";
        printf("%c%d %s\n", "BINGO"[(number - 1) / PER_COLUMN], number, remark);
    }
}

int main(int argc, char *argv[]) {
    const char *path = argc > 1 ? argv[1] : "card.txt";
    Card card;
    FILE *file = fopen(path, "r");
    const char *fault = file ? read_card(file, &card) : "it cannot be read";
    if (file) fclose(file);
    if (fault) {
        fprintf(stderr, "Cannot play with %s: %s\n", path, fault);
        return EXIT_FAILURE;
    }
    srand((unsigned)time(NULL));
    play(&card);
    puts("\nBINGO!");
    print_card(&card);
    puts("( ) is covered, [ ] wins.");
    return EXIT_SUCCESS;
}
