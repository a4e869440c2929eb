/* What one run has shown so far, within the limit on output. */
#include "supervisor.h"

#include <stdlib.h>
#include <string.h>

enum { kept_output = 2000, kept_errors = 20000 };

static struct {
  long limit;
  /* The items of `parts`. The last one's text is left open, since more may be printed. */
  FILE *parts;
  char *written;
  size_t size;
  const char *last_kind;
  long printed_size, errors_size;
  char printed[kept_output], errors[kept_errors];
} screen;

void clear_screen(long output_limit) {
  if (screen.parts) fclose(screen.parts);
  free(screen.written);
  memset(&screen, 0, sizeof screen);
  screen.limit = output_limit;
  screen.parts = open_memstream(&screen.written, &screen.size);
  if (!screen.parts) fail("open_memstream");
}

static size_t at_most(long size, long most) { return (size_t)(size < most ? size : most); }

static void keep_start(char *kept, long room, long *total, const char *bytes, size_t size) {
  if (*total < room) memcpy(kept + *total, bytes, at_most((long)size, room - *total));
  *total += (long)size;
  if (*total > screen.limit) give_up();
}

static void begin_part(const char *kind) {
  fprintf(screen.parts, "%s[\"%s\",\"", screen.last_kind ? "\"]," : "", kind);
  screen.last_kind = kind;
}

void show_printed(const char *bytes, size_t size) {
  keep_start(screen.printed, kept_output, &screen.printed_size, bytes, size);
  if (!screen.last_kind || strcmp(screen.last_kind, "printed") != 0) begin_part("printed");
  json_escape(screen.parts, bytes, size, each_byte);
}

void show_typed(json line) {
  begin_part("typed");
  if (!line) return;
  char *text = json_text(line);
  json_escape(screen.parts, text, strlen(text), as_utf8);
  fputs("\\n", screen.parts);
  free(text);
}

void show_error(const char *bytes, size_t size) {
  keep_start(screen.errors, kept_errors, &screen.errors_size, bytes, size);
}

void report_screen(FILE *out) {
  if (fflush(screen.parts) != 0 || ferror(screen.parts)) fail("keeping the output");
  fprintf(out, "\"parts\":[%s%s],\"errorOutput\":\"", screen.written,
          screen.last_kind ? "\"]" : "");
  json_escape(out, screen.errors, at_most(screen.errors_size, kept_errors), each_byte);
  fputs("\",", out);
}

void give_up(void) {
  fputs("{\"gaveUp\":{\"reason\":\"output-limit\",\"output\":\"", stdout);
  json_escape(stdout, screen.printed, at_most(screen.printed_size, kept_output), as_utf8);
  puts("\"}}");
  exit(0);
}
