#ifndef ER_REPORT_OUTPUT_H
#define ER_REPORT_OUTPUT_H

#include <endrings/output.h>

struct er_output {
    FILE *file;
    char *path;
    char *hidden_path; /* NULL once committed, and for a device */
};

/* A working file in the temporary folder, which is never committed. Its path is absolute. */
er_status er_output_new_scratch(er_output **output);

/* Makes what was written so far readable by others. ER_SYSTEM if any write failed. */
er_status er_output_flush(er_output *output);

#endif
