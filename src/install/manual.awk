# Turns `endrings --help`, followed by each command's --help, into a man page.
# Options and fields that several commands share are described once.

function roff(text,    out, i, c) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        out = out (c in escapes ? escapes[c] : c)
    }
    return "\\&" out
}

function item(term, text) {
    return ".TP\n\\fB" roff(term) "\\fR\n" roff(text) "\n"
}

# A line of a list is a term, then its description from column 25, or after a longer term's last word.
function list_item(line,    width) {
    width = 24
    while (substr(line, width, 1) != " " && width < length(line))
        width++
    term = substr(line, 3, width - 2)
    sub(/ +$/, "", term)
    return item(term, substr(line, width + 1))
}

BEGIN {
    escapes["\\"] = "\\e"
    escapes["-"] = "\\-"
    escapes["^"] = "\\(ha"
    escapes["~"] = "\\(ti"
    escapes["`"] = "\\(ga"
    escapes["'"] = "\\(aq"
}

/^$/ { list = ""; next }
/^[A-Z][a-z]*:$/ { list = $1; listed = 0; next }

NR == 1 { synopsis = substr($0, length("Usage: ") + 1); next }

/^Usage: / {
    name = $3
    commands = commands ".SS " name "\n\\fB" roff(substr($0, length("Usage: ") + 1)) "\\fR\n.PP\n"
    next
}

list == "Commands:" { summaries = summaries item($1, substr($0, index($0, " " $2 " ") + 1)); next }

list ~ /^Examples?:/ {
    example = ".RS\n" roff(substr($0, 3)) "\n.RE\n"
    if (name)
        commands = commands ".PP\n" (listed++ ? "" : "Example:\n") example
    else
        examples = examples example
    next
}

list == "Options:" || list == "Fields:" {
    if (!seen[$1]++)
        lists[list] = lists[list] list_item($0)
    if (list == "Options:")
        commands = commands (listed++ ? "" : ".PP\nOptions:\n") "\\fB" roff($1) "\\fR\n"
    next
}

name { commands = commands roff($0) "\n"; next }
{ description = description (description ? ".PP\n" : "") roff($0) "\n" }

END {
    printf ".TH ENDRINGS 1 \"\" \"%s\" \"User Commands\"\n.nh\n.ad l\n", version
    print ".SH NAME\nendrings \\- overflow in Minecraft's world generation"
    print ".SH SYNOPSIS\n\\fB" roff(synopsis) "\\fR"
    printf ".SH DESCRIPTION\n%s%s.SH COMMANDS\n%s", description, summaries, commands
    printf ".SH OPTIONS\n%s.SH FIELDS\n%s", lists["Options:"], lists["Fields:"]
    print ".SH ENVIRONMENT"
    printf "%s", item("ENDRINGS_CPU", "forces a code path: reference, portable, avx2 or avx512")
    printf "%s", item("TMPDIR", "where temporary files go")
    print ".SH EXIT STATUS"
    printf "%s%s%s", item(0, "done"), item(1, "a check or the run failed"), item(2, "bad usage or input")
    printf ".SH EXAMPLES\n%s.SH SEE ALSO\n.BR gnuplot (1)\n", examples
}
