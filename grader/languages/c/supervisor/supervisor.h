/* Starts a process for each run of a C or C++ program, and reports what it showed. It does what
 * languages/programs/ does, where starting Node would take longer than compiling and all runs. */
#ifndef REDINK_SUPERVISOR_H
#define REDINK_SUPERVISOR_H

#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>

/* Ends the supervisor with what errno says. */
void fail(const char *what) __attribute__((noreturn));

/* json.c */

/* Points at a value in JSON without white space. It is NULL for a value that is not there. */
typedef const char *json;

/* An object's items are its keys and its values, in turns. */
json json_first(json holder);
json json_next(json item);
size_t json_count(json holder);
json json_member(json object, const char *key);
bool json_is_true(json object, const char *key);
long json_number(json value);
/* The caller frees it. */
char *json_text(json text);
void json_unquote(FILE *out, json text);
void json_unbase64(FILE *out, json text);
void json_copy(FILE *out, json value);

/* `each_byte` makes one character of each, so that the grader can tell which encoding they have. */
enum reading { as_utf8, each_byte };
void json_escape(FILE *out, const char *bytes, size_t size, enum reading reading);

/* folder.c */

void take_files(json files, json entry, json program);
/* The absolute path of one of them. */
char *place_of(json path);
/* Makes the folder hold those files, with these texts beside the entry, and goes there. */
void lay_files(json texts);
/* Writes the members of an object: those that exist. False where one is too large. */
bool collect_files(FILE *out, json names, long limit);

/* running.c */

/* Ends the last run, if that still waits. */
void forget_run(void);
/* The program reads `settings` from its descriptor 3. */
void start_run(char *const command[], const char *settings, long output_limit);
/* `lines` are all so far. Returns once the program has ended, or with true once it waits. */
bool type_lines(json lines, bool stays_open);
/* Writes members of `ran`, each with a comma after it. */
void report_run(FILE *out, const char *program);

/* ending.c, as report_run */

void report_ending(FILE *out, int status);
void report_crash(FILE *out, json crash, const char *program);

/* screen.c */

void clear_screen(long output_limit);
void show_printed(const char *bytes, size_t size);
/* NULL stands for the end of the input. */
void show_typed(json line);
void show_error(const char *bytes, size_t size);
/* As report_run. */
void report_screen(FILE *out);
/* Tells the grader that the output is past its limit. */
void give_up(void) __attribute__((noreturn));

#endif
