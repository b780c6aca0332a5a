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

function as_utf8(unit,    last) {
    if (unit < 128) return visible(unit)
    last = escaped(128 + unit % 64)
    if (unit < 2048) return escaped(192 + int(unit / 64)) last
    return escaped(224 + int(unit / 4096)) escaped(128 + int(unit / 64) % 64) last
}

{ for (i = 1; i <= NF; i++) bytes[size++] = $i + 0 }

END {
    # UTF-16 opens with a byte-order mark, or else with ASCII.
    big = bytes[0] == 0 || (bytes[0] == 254 && bytes[1] == 255)
    little = bytes[1] == 0 || (bytes[0] == 255 && bytes[1] == 254)
    if (forgiving && size > 1 && (big || little)) {
        for (i = 0; i + 1 < size; i += 2) text = text as_utf8(bytes[i + !big] * 256 + bytes[i + big])
        if (i < size) text = text escaped(bytes[i])
    } else {
        for (i = 0; i < size; i++) text = text visible(bytes[i])
    }

    if (forgiving) {
        gsub(/(\\r)+\\n|\\r/, "\\n", text)
        # ASCII blanks, the DOS end mark and the byte-order mark
        blanks = " |\\\\n|\\\\x(09|0B|0C|1A)|\\\\xEF\\\\xBB\\\\xBF"
        # No-break, zero-width and full-width spaces
        blanks = blanks "|\\\\xC2\\\\xA0|\\\\xE2\\\\x80\\\\x8B|\\\\xE3\\\\x80\\\\x80"
        gsub("^(" blanks ")+|(" blanks ")+$", "", text)
    } else if (size == 0) {
        text = "\\ (nothing)"
    } else if (!sub(/\\n$/, "", text)) {
        text = text "\\ (no final newline)"
    }
    print text
}
