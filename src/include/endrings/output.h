/* Files that appear whole or not at all. */
#ifndef ENDRINGS_OUTPUT_H
#define ENDRINGS_OUTPUT_H

#include <endrings/status.h>

#include <stdio.h>

ER_BEGIN_DECLS

typedef struct er_output er_output;

/* Starts a hidden file beside `path`; a device or a pipe is written directly. ER_INVALID if the path cannot
 * be written, ER_SYSTEM if the system fails. */
er_status er_output_new(er_output **output, const char *path);

FILE *er_output_file(const er_output *output);

/* Closes the file and gives it its name. ER_SYSTEM if any write failed, and then what was there stays. */
er_status er_output_commit(er_output *output);

/* Removes the file unless it was committed. */
void er_output_free(er_output *output);

/* Removes every unfinished file. Safe in a signal handler that then ends the process. */
void er_output_abandon_all(void);

/* Makes a folder and its parents, with the failures of er_output_new. */
er_status er_folder_make(const char *path);

ER_END_DECLS

#endif
