#include "cli/cli.h"

enum { OPTION_WIDTH = 24 };

void print_overview(FILE *file, const command *const *commands, size_t count)
{
    fputs("Usage: endrings COMMAND [OPTION...]\n\n"
          "Overflow in Minecraft's world generation: the game's arithmetic beside exact arithmetic.\n\n"
          "Commands:\n",
          file);
    for (size_t i = 0; i < count; i++)
        fprintf(file, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExamples:\n"
          "  endrings at 400000 0\n"
          "  endrings map land --span 2400000 -o rings.png\n\n"
          "`endrings COMMAND --help` lists a command's options.\n",
          file);
}

static void print_options(option_set takes)
{
    puts("\nOptions:");
    for (option which = 0; which < OPTION_COUNT; which++) {
        const option_entry *entry = &options[which];
        if (!(takes >> which & 1))
            continue;
        int used = printf("  %s %s", entry->name, entry->value ? entry->value : "");
        printf("%*s%s%s\n", ER_MAX(OPTION_WIDTH - used, 1), "", entry->help,
               entry->repeats ? "; repeatable" : "");
    }
}

static void print_fields(void)
{
    puts("\nFields:");
    const char *name, *summary;
    for (size_t i = 0; er_field_list(&name, &summary, i); i++)
        printf("  %-*s%s\n", OPTION_WIDTH - 2, name, summary);
}

void print_help(const command *chosen)
{
    printf("Usage: endrings %s %s\n\n", chosen->name, chosen->usage);
    print_wrapped(stdout, chosen->details);
    printf("\nExample:\n  endrings %s\n", chosen->example);
    print_options(chosen->takes | UNIVERSAL_OPTIONS);
    if (chosen->takes & TAKES(STAGE))
        print_fields();
}
