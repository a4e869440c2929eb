/* The working folder: laying the submission's files in it, and reading what a program wrote. */
#include "supervisor.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Laid files get this time, so that any later write shows. */
enum { laid_at = 1000000000, most_open_folders = 16 };

static struct file {
  struct file *next;
  char *path;
  json base64;
  bool is_executable, is_intact;
} * files;
static char *root, *folder;

void take_files(json given, json entry, json program) {
  char *executable = json_text(program);
  for (json each = json_first(given); each; each = json_next(each)) {
    struct file *file = malloc(sizeof *file);
    if (!file) fail("malloc");
    char *path = json_text(json_member(each, "path"));
    *file =
        (struct file){files, path, json_member(each, "base64"), !strcmp(path, executable), false};
    files = file;
  }
  free(executable);
  root = getcwd(NULL, 0);
  folder = place_of(entry);
  *strrchr(folder, '/') = 0;
}

char *place_of(json path) {
  char *whole, *within = json_text(path);
  if (!root || asprintf(&whole, "%s/%s", root, within) < 0) fail(within);
  free(within);
  return whole;
}

static int sweep(const char *path, const struct stat *status, int kind, struct FTW *place) {
  if (kind == FTW_DP) {
    /* This fails for one that holds intact files. */
    if (place->level > 0) rmdir(path);
    return 0;
  }
  if (kind == FTW_F && S_ISREG(status->st_mode) && status->st_mtime == laid_at) {
    for (struct file *file = files; file; file = file->next) {
      if (strcmp(file->path, path + strlen("./")) != 0) continue;
      file->is_intact = true;
      return 0;
    }
  }
  return remove(path);
}

static void write_file(char *path, mode_t mode, void (*decode)(FILE *, json), json text) {
  for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = 0;
    mkdir(path, 0777);
    *slash = '/';
  }
  unlink(path);
  FILE *out = fdopen(open(path, O_WRONLY | O_CREAT | O_EXCL, mode), "w");
  if (!out) fail(path);
  decode(out, text);
  if (ferror(out) || fclose(out) != 0) fail(path);
}

void lay_files(json texts) {
  static const struct timespec times[] = {{laid_at, 0}, {laid_at, 0}};
  if (chdir(root) != 0 || nftw(".", sweep, most_open_folders, FTW_DEPTH | FTW_PHYS) != 0)
    fail("clearing the folder");
  for (struct file *file = files; file; file = file->next) {
    if (!file->is_intact) {
      write_file(file->path, file->is_executable ? 0777 : 0666, json_unbase64, file->base64);
      utimensat(AT_FDCWD, file->path, times, 0);
    }
    file->is_intact = false;
  }
  if (chdir(folder) != 0) fail(folder);
  for (json name = json_first(texts); name; name = json_next(json_next(name))) {
    char *path = json_text(name);
    write_file(path, 0666, json_unquote, json_next(name));
    free(path);
  }
}

bool collect_files(FILE *out, json names, long limit) {
  const char *comma = "";
  for (json name = json_first(names); name; name = json_next(name)) {
    char *path = json_text(name), bytes[1 << 16];
    struct stat status;
    FILE *in = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    free(path);
    if (!in) continue;
    fputs(comma, out);
    json_copy(out, name);
    fputs(":\"", out);
    long total = 0;
    for (size_t size; total <= limit && (size = fread(bytes, 1, sizeof bytes, in)); total += size)
      json_escape(out, bytes, size, each_byte);
    fclose(in);
    if (total > limit) return false;
    putc('"', out);
    comma = ",";
  }
  return true;
}
