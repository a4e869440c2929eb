/* Windows' console: the functions of include/conio.h and include/windows.h that do something. */
#include "kit.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A typed line of one character is that key alone. Any other line is its keys, and then Enter. */
WEAK int getch(void);
int getch(void) {
  static char line[256];
  static ssize_t at, length;
  if (at == length) {
    at = 0;
    length = redink_read_line(line, sizeof line);
    if (length < 0) length = 0;
    if (length == 0) return EOF;
    if (length == 2 && line[1] == '\n') length = 1;
  }
  const unsigned char key = (unsigned char)line[at++];
  return key == '\n' ? '\r' : key;
}

WEAK int _getch(void);
int _getch(void) { return getch(); }

/* The screen of a report shows what was typed already. */
WEAK int getche(void);
int getche(void) { return getch(); }

WEAK int _getche(void);
int _getche(void) { return getch(); }

WEAK void Sleep(unsigned long milliseconds);
void Sleep(unsigned long milliseconds) { redink_sleep((long long)milliseconds * 1000000); }

/* These commands only change how the window looks, or keep it open. */
WEAK int system(const char *command) {
  static const char *const idle[] = {"pause", "cls",  "clear", "color",
                                     "title", "chcp", "mode",  "timeout"};
  int (*real)(const char *);
  const char *word = command ? command + strspn(command, " @") : "";
  const size_t length = strcspn(word, " >|&;");
  for (size_t at = 0; at < sizeof idle / sizeof *idle; at++) {
    if (length == strlen(idle[at]) && strncasecmp(word, idle[at], length) == 0) return 0;
  }
  *(void **)&real = dlsym(RTLD_NEXT, "system");
  return real(command);
}
