# Turns the bytes that `od -An -v -tu1` lists into one line of visible ASCII. The final newline
# is left out, and its lack is noted, so two files give the same line only if they are the same.
#
# With forgiving=1 it gives the line of the answer that the file stands for: in UTF-8, with LF
# for every line ending, nothing blank around it, and one final newline.

function escaped(byte) {
    return sprintf("\\x%02X", byte)
}

function visible(byte) {
    if (byte == 10) return "\\n"
    if (byte == 13) return "\\r"
    # 92 is the backslash, which must only ever open an escape.
    return byte < 32 || byte > 126 || byte == 92 ? escaped(byte) : sprintf("%c", byte)
}

function as_utf8(unit,    tail) {
    if (unit < 128) return visible(unit)
    tail = escaped(128 + unit % 64)
    if (unit < 2048) return escaped(192 + int(unit / 64)) tail
    return escaped(224 + int(unit / 4096)) escaped(128 + int(unit / 64) % 64) tail
}

# The length of a blank that fills the first or else the last 1 to 3 pieces. 0 if there is none.
function blank_at(front,    count, text) {
    for (count = 1; count <= 3 && count <= last - first + 1; count++) {
        text = front ? text piece[first + count - 1] : piece[last - count + 1] text
        if (text ~ blank) return count
    }
    return 0
}

{ for (i = 1; i <= NF; i++) bytes[size++] = $i + 0 }

# The line is kept in pieces, since adding to one long string takes quadratic time in some awks.
END {
    # UTF-16 opens with a byte-order mark, or else with ASCII.
    big = bytes[0] == 0 || (bytes[0] == 254 && bytes[1] == 255)
    little = bytes[1] == 0 || (bytes[0] == 255 && bytes[1] == 254)
    if (forgiving && size > 1 && (big || little)) {
        for (i = 0; i + 1 < size; i += 2) piece[++last] = as_utf8(bytes[i + !big] * 256 + bytes[i + big])
        if (i < size) piece[++last] = escaped(bytes[i])
    } else {
        for (i = 0; i < size; i++) piece[++last] = visible(bytes[i])
    }

    first = 1
    if (forgiving) {
        # ASCII blanks, the DOS end mark, the byte-order mark; no-break, zero-width and full-width spaces
        blank = "^( |\\\\[nr]|\\\\x(09|0B|0C|1A|EF.xBB.xBF|C2.xA0|E2.x80.x8B|E3.x80.x80))$"
        while ((count = blank_at(1)) > 0) first += count
        while ((count = blank_at(0)) > 0) last -= count
        # The CRs before an LF go, and any other CR is a line ending.
        for (i = last; i >= first; i--) {
            if (piece[i] == "\\r") piece[i] = before_lf ? "" : "\\n"
            else before_lf = piece[i] == "\\n"
        }
    } else if (piece[last] == "\\n") {
        last--
    } else {
        piece[++last] = size > 0 ? "\\ (no final newline)" : "\\ (nothing)"
    }
    for (i = first; i <= last; i++) printf "%s", piece[i]
    print ""
}
