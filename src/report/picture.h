#ifndef ER_REPORT_PICTURE_H
#define ER_REPORT_PICTURE_H

#include <endrings/picture.h>

typedef enum { ER_PNG, ER_SVG, ER_PDF, ER_GP, ER_NPY, ER_TSV } er_file_kind;

typedef enum { ER_OVERLAY_RINGS, ER_OVERLAY_HEXAGON, ER_OVERLAY_BORDER, ER_OVERLAY_COUNT } er_overlay;

typedef struct {
    mpq_t x, z;
    char *label;
} er_mark;

struct er_picture {
    char *title, *font; /* or NULL */
    int32_t font_size;  /* or 0 */
    bool has_range, bare;
    double low, high;
    er_mark *marks;
    size_t mark_count, mark_capacity;
    bool overlays[ER_OVERLAY_COUNT];
};

er_status er_file_kind_of(er_file_kind *kind, const char *path);
const char *er_file_kind_name(er_file_kind kind);

/* ER_INVALID if a setting has no effect on such a file. */
er_status er_picture_check(const er_picture *picture, er_file_kind kind, bool is_map);

#endif
