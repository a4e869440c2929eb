/* As much JSON as the protocol needs, since gcc comes with no library for it. A student's program
 * can send some too, so nothing here reads past the end of a string. */
#include "supervisor.h"

#include <stdlib.h>
#include <string.h>

static const char *end_of(json at) {
  bool is_in_text = false;
  for (int depth = 0; *at; at++) {
    if (is_in_text && *at == '\\' && at[1])
      at++;
    else if (is_in_text || *at == '"')
      is_in_text ^= *at == '"';
    else if (depth == 0 && strchr(",:]}", *at))
      break;
    else
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
  }
  return at;
}

json json_first(json holder) {
  const bool holds = holder && (*holder == '[' || *holder == '{');
  return holds && holder[1] != ']' && holder[1] != '}' ? holder + 1 : NULL;
}

json json_next(json item) {
  const char *end = end_of(item);
  return *end == ',' || *end == ':' ? end + 1 : NULL;
}

size_t json_count(json holder) {
  size_t count = 0;
  for (json item = json_first(holder); item; item = json_next(item)) count++;
  return count;
}

json json_member(json object, const char *key) {
  const size_t length = strlen(key);
  json value;
  for (json at = json_first(object); at && (value = json_next(at)); at = json_next(value))
    if ((size_t)(value - at) == length + strlen("\"\":") && !strncmp(at + 1, key, length))
      return value;
  return NULL;
}

bool json_is_true(json object, const char *key) {
  const json value = json_member(object, key);
  return value && *value == 't';
}

long json_number(json value) { return value ? strtol(value, NULL, 10) : 0; }

char *json_text(json text) {
  char *bytes;
  size_t size;
  FILE *out = open_memstream(&bytes, &size);
  if (!out) fail("open_memstream");
  json_unquote(out, text);
  fclose(out);
  return bytes;
}

/* JSON.stringify writes \u only for a control character, and for half a surrogate pair. */
static const char *unescape(FILE *out, const char *letter) {
  static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
  if (*letter != 'u' || strnlen(letter, 5) < 5) {
    const char *known = strchr(letters, *letter);
    putc(known ? controls[known - letters] : *letter, out);
    return letter;
  }
  const long unit = strtol((char[]){letter[1], letter[2], letter[3], letter[4], 0}, NULL, 16);
  if (unit < 0x80)
    putc((int)unit, out);
  else
    fputs("\xef\xbf\xbd", out);
  return letter + 4;
}

void json_unquote(FILE *out, json text) {
  if (!text || *text != '"') return;
  for (const char *at = text + 1; *at && *at != '"'; at++) {
    if (*at == '\\' && at[1])
      at = unescape(out, at + 1);
    else
      putc(*at, out);
  }
}

void json_unbase64(FILE *out, json text) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  unsigned bits = 0, count = 0;
  for (const char *at = text + 1, *digit; *at && (digit = strchr(digits, *at)); at++) {
    bits = bits << 6 | (unsigned)(digit - digits);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    putc((int)(bits >> count & 255), out);
  }
}

void json_copy(FILE *out, json value) { fwrite(value, 1, (size_t)(end_of(value) - value), out); }

void json_escape(FILE *out, const char *bytes, size_t size, enum reading reading) {
  for (size_t at = 0; at < size; at++) {
    const unsigned char byte = (unsigned char)bytes[at];
    if (byte == '\n')
      fputs("\\n", out);
    else if (byte < ' ' || byte == '"' || byte == '\\' || (byte > 127 && reading == each_byte))
      fprintf(out, "\\u%04x", byte);
    else
      putc(byte, out);
  }
}
