#compdef betimes
# Asks the program, so that completions always match it. The script it prints replaces this function.
eval "$(betimes completions zsh)"
