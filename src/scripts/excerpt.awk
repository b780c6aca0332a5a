# Prints `label`, then a file's first five lines and its last five, or nothing for an empty file.
#
# `label` is also a switch. For "standard error", the first panic, if there is one, replaces the
# first five, with five lines on each side. The five before the last backtrace are shown too,
# since they would have been the last without it.
#
# Name the file twice. The first pass only finds those places, so no line is stored.

NR == FNR {
    if (/panicked at/ && label == "standard error" && !panic) panic = NR
    if (/^stack backtrace:/ && label == "standard error") backtrace = NR
    next
}

FNR == 1 { lines = NR - 1; print label ":" }

# Each run of lines outside those places becomes one mark.
# An unset `panic` is 0, so with no panic the five lines after it are the file's first five.
(FNR > panic + 5 || FNR < panic - 5) && (FNR >= backtrace || FNR < backtrace - 5) && FNR <= lines - 5 {
    if (FNR == last_shown + 1) print "  [cut]"
    next
}

# A long line keeps both ends, since a panic's place can follow its message, or an unfinished line.
length($0) > 240 {
    front = substr($0, 1, 120)
    back = substr($0, length($0) - 119)
    # Half a UTF-8 character would make the report invalid text.
    sub(/[\300-\377][\200-\277]*$/, "", front)
    sub(/^[\200-\277]+/, "", back)
    $0 = front " [cut] " back
}

{ print "  " $0; last_shown = FNR }
