/* What Microsoft's library has and GNU's lacks. include/redink-extras.h gives these their names. */
#include "kit.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { most_targets = 16 };

/* Takes one pointer for each conversion, and skips the size that follows that of a text. */
static void take_targets(const char *format, va_list given, void **targets) {
  int count = 0;
  for (const char *at = strchr(format, '%'); at && count < most_targets; at = strchr(at, '%')) {
    const int is_skipped = *++at == '*';
    at += strspn(at, "*0123456789hlLjzt");
    const char kind = *at;
    if (kind == '[') at = strchr(at + (at[1] == '^' ? 3 : 2), ']');
    if (!at || !*at++) return;
    if (kind == '%' || is_skipped) continue;
    targets[count++] = va_arg(given, void *);
    if (strchr("sc[", kind)) (void)va_arg(given, size_t);
  }
}

#define ALL(t)                                                                                   \
  t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11], t[12], t[13], t[14], \
      t[15]
#define WITH_TARGETS(call)              \
  void *targets[most_targets] = {NULL}; \
  va_list given;                        \
  va_start(given, format);              \
  take_targets(format, given, targets); \
  va_end(given);                        \
  return call

int redink_scanf_s(const char *format, ...) { WITH_TARGETS(scanf(format, ALL(targets))); }

int redink_fscanf_s(FILE *file, const char *format, ...) {
  WITH_TARGETS(fscanf(file, format, ALL(targets)));
}

int redink_sscanf_s(const char *text, const char *format, ...) {
  WITH_TARGETS(sscanf(text, format, ALL(targets)));
}

char *redink_gets_s(char *line, size_t size) {
  size_t length = 0;
  int character = getchar();
  if (character == EOF) return NULL;
  for (; character != '\n' && character != EOF; character = getchar()) {
    if (length + 1 < size) line[length++] = (char)character;
  }
  line[length] = '\0';
  return line;
}

char *redink_with_case(char *text, int is_upper) {
  for (char *at = text; *at; at++) *at = (char)(is_upper ? toupper : tolower)((unsigned char)*at);
  return text;
}

char *redink_strrev(char *text) {
  for (size_t from = 0, to = strlen(text); from + 1 < to; from++, to--) {
    const char kept = text[from];
    text[from] = text[to - 1];
    text[to - 1] = kept;
  }
  return text;
}

char *redink_itoa(int number, char *text, int base) {
  const int is_negative = number < 0 && base == 10;
  unsigned rest = is_negative ? 0U - (unsigned)number : (unsigned)number;
  char *end = text;
  do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)base];
  while ((rest /= (unsigned)base) > 0);
  if (is_negative) *end++ = '-';
  *end = '\0';
  return redink_strrev(text);
}
