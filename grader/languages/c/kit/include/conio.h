/* A stand-in for Windows' header. See console.c, and redink-extras.h for Borland's functions. */
#pragma once
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int _getch(void);
int getche(void);
int _getche(void);
#ifdef __cplusplus
}
#endif

/* The next line is always there to be asked for. */
#define kbhit() 1
#define _kbhit() 1
#define putch putchar
#define _putch putchar
#define cprintf printf
