/* One position, typed or pasted from the game. */
#include <endrings/reader.h>

#include <endrings/number.h>

#include <stdlib.h>
#include <string.h>

#include "base/base.h"

enum { MAX_WORDS = 32 };

static bool is_teleport(const char *word)
{
    word += word[0] == '/';
    return strcmp(word, "tp") == 0 || strcmp(word, "teleport") == 0;
}

/* The words of a command that are its destination: three after the optional target. */
static er_status find_destination(size_t *first, size_t *count, char *const *words, size_t command)
{
    size_t left = *count - command - 1;
    const char *next = left > 0 ? words[command + 1] : "";
    bool has_target = left == 4 || left == 6 || (left > 3 && !strchr("0123456789+-.~^", next[0]));
    if (left < 3)
        return ER_FAIL(ER_INVALID, "the teleport command has no x y z");
    *first = command + 1 + has_target;
    *count = 3;
    return ER_OK;
}

static er_status parse_words(mpq_t x, mpq_t y, mpq_t z, bool *has_y, char *text)
{
    char *words[MAX_WORDS], *rest;
    size_t count = 0, first = 0;
    for (char *word = strtok_r(text, " \t\r\n", &rest); word && count < MAX_WORDS;
         word = strtok_r(NULL, " \t\r\n", &rest)) {
        size_t length = strlen(word);
        if (word[length - 1] == ',')
            word[length - 1] = '\0';
        if (strcmp(word, "/") != 0)
            words[count++] = word;
    }
    for (size_t i = 0; i < count && first == 0; i++)
        if (is_teleport(words[i]))
            ER_TRY(find_destination(&first, &count, words, i));
    if (count != 2 && count != 3)
        return ER_FAIL(ER_INVALID, "expected X Z, X Y Z or a /tp command, with spaces between the numbers");

    *has_y = count == 3;
    mpq_set_ui(y, 0, 1);
    mpq_ptr targets[] = {x, *has_y ? y : z, z};
    for (size_t i = 0; i < count; i++) {
        const char *word = words[first + i];
        if (word[0] == '~' || word[0] == '^')
            return ER_FAIL(ER_INVALID, "'%.40s' is relative to the player; give the coordinate itself", word);
        ER_TRY(er_number_parse(targets[i], word));
    }
    return ER_OK;
}

er_status er_position_parse(mpq_t x, mpq_t y, mpq_t z, bool *has_y, const char *text)
{
    char *copy = strdup(text);
    if (!copy)
        return ER_OUT_OF_MEMORY();
    er_status status = parse_words(x, y, z, has_y, copy);
    free(copy);
    return status;
}
