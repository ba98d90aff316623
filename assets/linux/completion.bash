# Asks the program, so that completions always match it.
eval "$(betimes completions bash)"
