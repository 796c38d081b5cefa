# Copies the paper, refreshing what comes from the datasets in the folder `data`.
#
#   VALUE<!--DATASET ROW COLUMN-->     one cell, from the row whose first column is ROW
#   <!-- table DATASET COLUMN... -->   the body of the table that follows; its heading is kept
BEGIN { if (data == "") data = "notebooks-data" }

function fail(message) {
    print FILENAME ":" FNR ": " message | "cat >&2"
    exit failed = 1
}

function load(name,    path, line, count, parts, k, row) {
    if (name in rows) return
    path = data "/" name ".tsv"
    for (row = 0; (getline line <path) > 0; row++) {
        count = split(line, parts, "\t")
        row_named[name, parts[1]] = row
        for (k = 1; k <= count; k++) {
            if (row == 0) column_named[name, parts[k]] = k
            cells[name, row, k] = parts[k]
        }
    }
    if (row == 0) fail("cannot read " path)
    rows[name] = row - 1
}

# Numbers get commas between thousands and a true minus sign. They stay text, since some exceed a double.
function cell(name, row, column,    text, sign, rest) {
    if (!((name, column) in column_named)) fail(name " has no column " column)
    text = cells[name, row, column_named[name, column]]
    if (text !~ /^-?[0-9]+(\.[0-9]+)?$/) return text
    sign = sub(/^-/, "", text) ? "−" : ""
    rest = match(text, /\..*/) ? substr(text, RSTART) : ""
    text = substr(text, 1, length(text) - length(rest))
    for (; length(text) > 3; text = substr(text, 1, length(text) - 3))
        rest = "," substr(text, length(text) - 2) rest
    return sign text rest
}

function refresh(line,    done, words, marker) {
    while (match(line, /[^ (]*<!--[^ ][^>]*-->/)) {
        done = done substr(line, 1, RSTART - 1)
        marker = substr(line, RSTART, RLENGTH)
        line = substr(line, RSTART + RLENGTH)
        marker = substr(marker, index(marker, "<!--"))
        split(substr(marker, 5, length(marker) - 7), words, " ")
        load(words[1])
        if (!((words[1], words[2]) in row_named)) fail(words[1] " has no row " words[2])
        done = done cell(words[1], row_named[words[1], words[2]], words[3]) marker
    }
    return done line
}

function print_body(    row, k, line) {
    load(table[3])
    for (row = 1; row <= rows[table[3]]; row++) {
        line = "|"
        for (k = 4; k < table_words; k++) line = line " " cell(table[3], row, table[k]) " |"
        print line
    }
}

/^<!-- table / { table_words = split($0, table, " "); in_table = 1; table_line = 0; print; next }
in_table && /^\|/ {
    if (++table_line <= 2) print
    if (table_line == 2) print_body()
    next
}
table_line > 0 { in_table = table_line = 0 }
{ print refresh($0) }
END { exit failed }
