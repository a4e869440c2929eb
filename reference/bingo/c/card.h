/* A Bingo card that covers called numbers and knows when a line is full. */
#ifndef CARD_H
#define CARD_H

#include <stdbool.h>
#include <stdio.h>

enum { SIDE = 5, SPOTS = 25, PER_COLUMN = 15, HIGHEST = 75 };

typedef struct {
    /* Row by row. The free space is 0. */
    int spots[SPOTS];
    bool covered[HIGHEST + 1];
} Card;

/* Returns what is wrong with the card, or NULL. */
const char *read_card(FILE *file, Card *card);
/* Covers the number, and says whether it is on the card. */
bool mark(Card *card, int number);
bool has_won(const Card *card);
void print_card(const Card *card);

#endif
