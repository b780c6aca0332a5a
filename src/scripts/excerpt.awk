# Prints `label` and the lines of its input that explain a failure, or nothing for no input:
# the first five, or else those around the first panic; the last five; and the five before the
# last backtrace, which would have been the last without it.

label == "standard error" && /panicked at/ && !panic { panic = NR }
label == "standard error" && /^stack backtrace:/ { backtrace = NR }

# A long line keeps both ends, since a panic's place can follow its message, or an unfinished line.
length($0) > 240 {
    front = substr($0, 1, 120)
    back = substr($0, length($0) - 119)
    # Half a UTF-8 character would make the report invalid text.
    sub(/[\300-\377][\200-\277]*$/, "", front)
    sub(/^[\200-\277]+/, "", back)
    $0 = front " [cut] " back
}

{ line[NR] = $0 }

END {
    if (NR > 0) print label ":"
    for (i = 1; i <= NR; i++) {
        kept[i] = (i >= panic - 5 && i <= panic + 5) || (i >= backtrace - 5 && i < backtrace) || i > NR - 5
        if (kept[i]) print "  " line[i]
        else if (i == 1 || kept[i - 1]) print "  [cut]"
    }
}
