# shellcheck shell=bash
# Reads docs/make-a-game.md as a program.

# Prints a fenced block, up to its closing fence.
read_block() {
    local line
    while IFS= read -r line && [[ $line != '```' ]]; do printf '%s\n' "$line"; done
}

# follow_guide FILE ON_COMMANDS ON_OUTPUT follows a guide in the current folder. It passes each `sh`
# block and each `text` block to those functions, and writes any other block to the file that the
# line before it names.
follow_guide() {
    local -r instruction=$'(Add to|Create|Replace) `([^`]+)`:$'
    local line verb='' file=''
    while IFS= read -r line; do
        if [[ $line =~ $instruction ]]; then
            verb=${BASH_REMATCH[1]} file=${BASH_REMATCH[2]}
        elif [[ $line == '```sh' ]]; then
            "$2" "$(read_block)" < /dev/null
        elif [[ $line == '```text' ]]; then
            "$3" "$(read_block)"
        elif [[ $line == '```'* ]]; then
            mkdir -p "$(dirname "$file")"
            [[ $verb == 'Add to' ]] || : > "$file"
            read_block >> "$file"
        fi
    done < "$1"
}
