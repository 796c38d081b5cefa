/* How every function of the library reports failure. */
#ifndef ENDRINGS_STATUS_H
#define ENDRINGS_STATUS_H

/* Declarations between these two are the library's whole exported interface. */
#ifdef __cplusplus
#define ER_BEGIN_DECLS                                                                                       \
    _Pragma("GCC visibility push(default)") extern "C"                                                       \
    {
#define ER_END_DECLS                                                                                         \
    }                                                                                                        \
    _Pragma("GCC visibility pop")
#else
#define ER_BEGIN_DECLS _Pragma("GCC visibility push(default)")
#define ER_END_DECLS _Pragma("GCC visibility pop")
#endif

#define ER_PRINTF(format_index, first_argument) __attribute__((format(printf, format_index, first_argument)))

/* Returns from the calling function if `call` fails. Not for use while the caller owns anything. */
#define ER_TRY(call)                                                                                         \
    do {                                                                                                     \
        er_status er_tried = (call);                                                                         \
        if (er_tried != ER_OK)                                                                               \
            return er_tried;                                                                                 \
    } while (0)

/* Records a printf-style message as this thread's last error and evaluates to `status`. */
#define ER_FAIL(status, ...) (er_error_set(__VA_ARGS__), (er_status)(status))

ER_BEGIN_DECLS

/* Unless its contract says otherwise, a function that fails leaves its results unspecified and the caller
 * with nothing to free. Any function that returns a status may return ER_NO_MEMORY. */
typedef enum {
    ER_OK = 0,
    ER_INVALID,   /* the input is malformed, unknown or out of range */
    ER_LIMIT,     /* the input is beyond a documented limit */
    ER_NO_ANSWER, /* no answer exists */
    ER_UNDECIDED, /* an answer may exist, but the work limit came first */
    ER_SYSTEM,    /* a file or another program failed */
    ER_NO_MEMORY,
    ER_CANCELLED /* a progress callback asked to stop */
} er_status;

/* One line naming the cause of this thread's last failure. It stays valid until the next failure. */
const char *er_error(void);

/* Replaces that line. The arguments may include er_error(), to put context in front of it. */
void er_error_set(const char *format, ...) ER_PRINTF(1, 2);

ER_END_DECLS

#endif
