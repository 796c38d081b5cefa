/* Density functions written for one test, with a noise test:n to read. */
#ifndef TESTS_SUPPORT_FUNCTIONS_H
#define TESTS_SUPPORT_FUNCTIONS_H

#include "support/packs.h"

/* Pack formats: 1.21.1, 1.21.10 and 26.3. */
enum { FORMAT_DOUBLES = 48, FORMAT_SURFACES = 88, FORMAT_FLOATS = 121 };

/* A pack whose only settings have this final_density. The octaves of test:n are -1 and 0. */
const char *function_pack(int32_t format, const char *function);

/* The same for test:0, where each test:i applies `type` to test:i+1 twice, and test:depth is `leaf`. */
const char *shared_chain_pack(const char *type, int32_t depth, const char *leaf);

/* JSON, as for pack_file. One operand and two, with the keys of every format. */
const char *unary_json(const char *type, const char *operand);
const char *binary_json(const char *type, const char *first, const char *second);
const char *noise_json(double xz_scale, double y_scale);

/* The default dimension. */
const er_dimension *only_dimension(const er_packs *packs);

#endif
