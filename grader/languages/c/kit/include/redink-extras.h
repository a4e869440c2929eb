/* What Microsoft's and Borland's headers have. A student may define any of these, so each is
 * switched on only once gcc has missed it: see compiler/remedies.ts. */
#pragma once
#pragma GCC system_header
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
int redink_scanf_s(const char *format, ...);
int redink_fscanf_s(FILE *file, const char *format, ...);
int redink_sscanf_s(const char *text, const char *format, ...);
char *redink_gets_s(char *line, size_t size);
char *redink_with_case(char *text, int is_upper);
char *redink_strrev(char *text);
char *redink_itoa(int number, char *text, int base);
void redink_sleep(long long nanoseconds);
#ifdef __cplusplus
}
#endif

/* In C++ the size of an array may be left out. */
#define REDINK_SECOND(first, second, chosen, ...) chosen
#define REDINK_THIRD(first, second, third, chosen, ...) chosen
#define REDINK_GETS_ARRAY(line) redink_gets_s(line, sizeof(line))
#define REDINK_SIZED(copy, target, size, text) (copy(target, text), 0)
#define REDINK_UNSIZED(copy, target, text) (copy(target, text), 0)

#ifdef REDINK_scanf_s
#define scanf_s redink_scanf_s
#endif
#ifdef REDINK_fscanf_s
#define fscanf_s redink_fscanf_s
#endif
#ifdef REDINK_sscanf_s
#define sscanf_s redink_sscanf_s
#endif
#ifdef REDINK_printf_s
#define printf_s printf
#endif
#ifdef REDINK_fprintf_s
#define fprintf_s fprintf
#endif
#ifdef REDINK_gets
#define gets(line) redink_gets_s(line, (size_t)-1)
#endif
#ifdef REDINK_gets_s
#define gets_s(...) REDINK_SECOND(__VA_ARGS__, redink_gets_s, REDINK_GETS_ARRAY, 0)(__VA_ARGS__)
#endif
#ifdef REDINK_strcpy_s
#define strcpy_s(...) \
  REDINK_THIRD(__VA_ARGS__, REDINK_SIZED, REDINK_UNSIZED, 0)(__builtin_strcpy, __VA_ARGS__)
#endif
#ifdef REDINK_strcat_s
#define strcat_s(...) \
  REDINK_THIRD(__VA_ARGS__, REDINK_SIZED, REDINK_UNSIZED, 0)(__builtin_strcat, __VA_ARGS__)
#endif
#ifdef REDINK_sprintf_s
#define sprintf_s snprintf
#endif
#ifdef REDINK_fopen_s
#define fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) ? 0 : 1)
#endif
#ifdef REDINK_strupr
#define strupr(text) redink_with_case(text, 1)
#endif
#ifdef REDINK_strlwr
#define strlwr(text) redink_with_case(text, 0)
#endif
#ifdef REDINK_strrev
#define strrev redink_strrev
#endif
#ifdef REDINK_itoa
#define itoa redink_itoa
#endif
#ifdef REDINK_stricmp
#define stricmp __builtin_strcasecmp
#endif
#ifdef REDINK__stricmp
#define _stricmp __builtin_strcasecmp
#endif
#ifdef REDINK_strcmpi
#define strcmpi __builtin_strcasecmp
#endif
#ifdef REDINK__strcmpi
#define _strcmpi __builtin_strcasecmp
#endif
#ifdef REDINK_clrscr
#define clrscr() ((void)0)
#endif
#ifdef REDINK_gotoxy
#define gotoxy(x, y) ((void)(x), (void)(y))
#endif
#ifdef REDINK_textcolor
#define textcolor(colour) ((void)0)
#endif
#ifdef REDINK_textbackground
#define textbackground(colour) ((void)0)
#endif
#ifdef REDINK_delay
#define delay(milliseconds) redink_sleep((milliseconds)*1000000LL)
#endif
#ifdef REDINK_errno_t
#define errno_t int
#endif
#ifdef REDINK___int64
#define __int64 long long
#endif
#ifdef REDINK__countof
#define _countof(array) (sizeof(array) / sizeof(array)[0])
#endif
#ifdef REDINK___max
#define __max(one, other) ((one) > (other) ? (one) : (other))
#endif
#ifdef REDINK___min
#define __min(one, other) ((one) < (other) ? (one) : (other))
#endif
#ifdef REDINK_randomize
#include <stdlib.h>
#include <time.h>
#define randomize() srand((unsigned)time(NULL))
#define random(count) (rand() % (count))
#endif
