# shellcheck shell=bash
# Reads docs/make-a-game.md as a program.

# Prints a fenced block, up to its closing fence.
read_block() {
    local line
    while IFS= read -r line && [[ $line != '```' ]]; do printf '%s\n' "$line"; done
}

# apply_diff FILE applies the diff on standard input. Its hunks are parted by `@@`, and have no numbers.
apply_diff() {
    local text line old='' new=''
    text=$'\n'$(< "$1")$'\n'
    while IFS= read -r line; do
        if [[ $line == @@ ]]; then
            [[ $text == *$'\n'"$old"* ]] || fail "$1 lacks these lines of the guide:"$'\n'"$old"
            text=${text/$'\n'"$old"/$'\n'"$new"} old='' new=''
            continue
        fi
        [[ $line == +* ]] || old+=${line:1}$'\n'
        [[ $line == -* ]] || new+=${line:1}$'\n'
    done < <(cat && echo @@)
    printf '%s' "${text:1}" > "$1"
}

# follow_guide FILE ON_COMMANDS ON_OUTPUT follows a guide in the current folder. It passes each `sh`
# block and each `text` block to those functions. Any other block is for the file that the line before
# it names: a `diff` changes that, and the rest are written to it.
follow_guide() {
    local -r instruction=$'(Add to|Change|Create|Replace) `([^`]+)`:$'
    local line verb='' file=''
    while IFS= read -r line; do
        if [[ $line =~ $instruction ]]; then
            verb=${BASH_REMATCH[1]} file=${BASH_REMATCH[2]}
        elif [[ $line == '```sh' ]]; then
            "$2" "$(read_block)" < /dev/null
        elif [[ $line == '```text' ]]; then
            "$3" "$(read_block)"
        elif [[ $line == '```diff' ]]; then
            apply_diff "$file" <<< "$(read_block)"
        elif [[ $line == '```'* ]]; then
            mkdir -p "$(dirname "$file")"
            [[ $verb == 'Add to' ]] || : > "$file"
            read_block >> "$file"
        fi
    done < "$1"
}
