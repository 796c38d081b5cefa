#include "support/shell.h"

/* One thread here and all cores for the committed files, so this also shows that threads change nothing. */
TEST(committed_files_are_current)
{
    shell(
        "mkdir -p fresh/notebooks-data; cp \"$REPOSITORY/notebooks-data/verdicts.tsv\" fresh/notebooks-data; "
        "PATH=/nowhere \"$ENDRINGS_COMMAND\" figures --threads 1 -o fresh");
    shell_result result =
        shell("diff -r -q fresh/notebooks-data \"$REPOSITORY/notebooks-data\" && "
              "diff -r -q -x '*.png' -x '*.svg' -x '*.pdf' fresh/plots \"$REPOSITORY/plots\"");
    CHECK(result.status == 0, "run `make figures` and commit the result:\n%s%s", result.out, result.err);
}

TEST(committed_files_are_small)
{
    shell_result result =
        shell("cd \"$REPOSITORY\"; cat notebooks-data/* plots/*.gp plots/*.png plots/*.svg | wc -c");
    long bytes = strtol(result.out, NULL, 10);
    CHECK(bytes > 0 && bytes < 5000000, "figures and datasets take %ld bytes", bytes);
}

TEST(scripts_run_in_plain_gnuplot)
{
    need_program("gnuplot");
    shell_result result = shell(
        "mkdir -p plain/plots; cp -r \"$REPOSITORY/notebooks-data\" plain; cd plain/plots; cp "
        "\"$REPOSITORY\"/plots/*.gp .; "
        "for script in *.gp; do [ $script = style.gp ] || gnuplot $script || exit; done; "
        "for picture in *.png *.svg; do test -s $picture -a -s \"$REPOSITORY/plots/$picture\" || exit; done");
    CHECK(result.status == 0 && !result.err[0], "%s", result.err);
}

TEST(edited_scripts_are_kept_and_used)
{
    need_program("gnuplot");
    expect_within("endrings figures radii -o own", "plots/radii.svg");
    expect_within("sed -i 's/Far out/Far away/' own/plots/radii.gp; endrings figures radii -o own",
                  "plots/radii.gp\tkept as edited");
    expect_output("grep -c 'Far away' own/plots/radii.gp own/plots/radii.svg",
                  "own/plots/radii.gp:1\nown/plots/radii.svg:1\n");
    expect_output("endrings figures radii -o own --image pdf >/dev/null; head -c 4 own/plots/radii.pdf",
                  "%PDF");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(committed_files_are_current),
        cmocka_unit_test(committed_files_are_small),
        cmocka_unit_test(scripts_run_in_plain_gnuplot),
        cmocka_unit_test(edited_scripts_are_kept_and_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
