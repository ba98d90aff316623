# Asks the program, so that completions always match it.
betimes completions fish | source
