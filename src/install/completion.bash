# shellcheck shell=bash
# Bash completion for endrings. It reads the command's own --help, so it knows whatever that lists.

# The first words of the list under heading $1 of standard input.
_endrings_list() {
    sed -n "/^$1:\$/,/^\$/s/^  \([^ ]*\).*/\1/p"
}

_endrings() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 help choices
    COMPREPLY=()
    if ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
        choices="$("$program" --help 2>/dev/null | _endrings_list Commands) --help --version"
    else
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null) || return 0
        # Bash splits --in=FILE at the equals sign.
        [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
        if [[ $previous == -o || $help == *$'\n  '"$previous "[A-Z\']* ]]; then
            return 0 # an option's value, which falls back to file names
        elif [[ $word == -* ]]; then
            choices=$(_endrings_list Options <<<"$help")
        else
            choices=$(_endrings_list Fields <<<"$help" | sed 's/:.*/:/')
            # The lower-case words of a usage line are actions, as in `pack check | list`.
            ((COMP_CWORD > 2)) || choices+=" $(head -n 1 <<<"$help" | tr ' ' '\n' | sed '1,3d; /[^a-z]/d')"
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace 2>/dev/null
    return 0
}

complete -o default -F _endrings endrings
