/* The C library's tmpfile uses /tmp, which is outside the sandbox. This one uses the run's folder. */
#ifndef _WIN32
#include <stdio.h>
#include <stdlib.h>

static FILE *tmpfile_here(void) {
  char name[] = "tmpXXXXXX";
  int file = mkstemp(name);
  remove(name);
  return fdopen(file, "w+b");
}
#ifdef __cplusplus
#include <cstdio>
namespace std { using ::tmpfile_here; }
#endif
#define tmpfile tmpfile_here
#endif
